import { onAbort } from '../abort';
import { abortError, APIConnectionError, APIConnectionTimeoutError } from '../errors';
import { LONGEST_TIMER_MS } from '../pacing/pacer';

/** Aborts one attempt when its time is up or the caller says so, and knows afterwards which it was. */
export class Watchdog {
  private readonly controller = new AbortController();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly abort = () => this.controller.abort();
  private readonly stopListening: () => void;

  constructor(
    private readonly timeout: number,
    private readonly callerSignal: AbortSignal | undefined,
  ) {
    if (callerSignal?.aborted) this.abort();
    this.stopListening = onAbort(callerSignal, this.abort);
    this.restart();
  }

  get signal(): AbortSignal {
    return this.controller.signal;
  }

  restart(): void {
    this.pause();
    if (this.timeout <= LONGEST_TIMER_MS) this.timer = setTimeout(this.abort, this.timeout);
  }

  pause(): void {
    clearTimeout(this.timer);
  }

  stop(): void {
    this.pause();
    this.stopListening();
  }

  explain(cause: unknown): Error {
    if (this.callerSignal?.aborted) return abortError(this.callerSignal);
    if (this.signal.aborted) return new APIConnectionTimeoutError(`No answer within ${this.timeout} ms.`);
    return new APIConnectionError('The connection to the server failed.', { cause });
  }
}
