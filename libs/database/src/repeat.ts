import { Logger } from '@nestjs/common';

export interface Repeating {
  /** Resolves when the run in progress, if any, has ended. */
  stop(): Promise<void>;
  /** Stops, and then runs once more, for jobs that write what has gathered. */
  finish(): Promise<void>;
}

/** Runs a background job with a pause between runs. A failure is logged once, not again until a run has succeeded. */
export function repeat(name: string, pauseMs: number, job: () => Promise<unknown>): Repeating {
  let running = Promise.resolve();
  let failing = false;
  let stopped = false;

  const run = async () => {
    try {
      await job();
      failing = false;
    } catch (error) {
      if (!failing) new Logger(name).warn(`Failed, and will keep trying: ${(error as Error).message}`);
      failing = true;
    }
    if (!stopped) timer.refresh();
  };
  const timer = setTimeout(() => void (running = run()), pauseMs).unref();

  const stop = () => {
    stopped = true;
    clearTimeout(timer);
    return running;
  };
  return { stop, finish: () => stop().then(run) };
}
