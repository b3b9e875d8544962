import { onAbort } from '../abort';
import { abortError, APIConnectionError, APIError } from '../errors';
import { LONGEST_TIMER_MS } from '../pacing/pacer';

const FIRST_BACK_OFF_MS = 500;
const LONGEST_BACK_OFF_MS = 8_000;
const JITTER = 0.25;

/** How long to wait before trying again, or nothing if this error is final. */
export function retryDelay(error: unknown, retriesMade: number, maxRetryDelay: number): number | undefined {
  if (!isTransient(error)) return undefined;
  if (error instanceof APIError && error.retryAfter !== undefined) {
    const wait = error.retryAfter * 1000;
    return wait <= maxRetryDelay ? wait : undefined;
  }
  const backOff = Math.min(FIRST_BACK_OFF_MS * 2 ** retriesMade, LONGEST_BACK_OFF_MS, maxRetryDelay);
  return backOff * (1 - JITTER * Math.random());
}

function isTransient(error: unknown): boolean {
  if (!(error instanceof APIError)) return error instanceof APIConnectionError;
  const advice = error.headers.get('x-should-retry');
  return advice === 'true' || (advice !== 'false' && (error.status >= 500 || [408, 409, 429].includes(error.status)));
}

export function sleep(ms: number, signal: AbortSignal | undefined): Promise<void> {
  return new Promise((resolve, reject) => {
    const wake = () => {
      clearTimeout(timer);
      stopListening();
      if (signal?.aborted) reject(abortError(signal));
      else resolve();
    };
    const timer = setTimeout(wake, signal?.aborted ? 0 : Math.min(ms, LONGEST_TIMER_MS));
    const stopListening = onAbort(signal, wake);
  });
}
