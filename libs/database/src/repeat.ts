import { Logger } from '@nestjs/common';

export interface Repeating {
  /** Resolves when the run in progress, if any, has ended. */
  stop: () => Promise<void>;
  /** Stops, and then runs once more. */
  finish: () => Promise<void>;
}

/** Runs a task with a pause between runs. A failure is logged once, not again until a run has succeeded. */
export function repeat(name: string, pauseMs: number, task: () => Promise<unknown>, firstPauseMs = pauseMs): Repeating {
  let running = Promise.resolve();
  let failing = false;
  let stopped = false;

  const runAfter = (ms: number) => setTimeout(() => void (running = run()), ms).unref();
  const run = async () => {
    try {
      await task();
      failing = false;
    } catch (error) {
      if (!failing) new Logger(name).warn(`Failed, and will keep trying: ${(error as Error).message}`);
      failing = true;
    }
    if (!stopped) timer = runAfter(pauseMs);
  };
  let timer = runAfter(firstPauseMs);

  const stop = () => {
    stopped = true;
    clearTimeout(timer);
    return running;
  };
  return { stop, finish: () => stop().then(run) };
}
