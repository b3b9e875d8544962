import { performance } from 'node:perf_hooks';
import { MILLISECOND } from './counter-store';

/** Microseconds since the Unix epoch. */
export type Clock = () => number;

const DRIFT_CHECK_INTERVAL_MS = 10;
const MAX_DRIFT_MS = 50;

let origin = performance.timeOrigin;
let checkedAt = -Infinity;

/**
 * `Date.now()` counts whole milliseconds, which could free a slot a fraction early. The precise clock stands still while
 * a laptop sleeps, so it is set again when the two part.
 */
export const wallClock: Clock = () => {
  const elapsed = performance.now();
  if (elapsed - checkedAt > DRIFT_CHECK_INTERVAL_MS) {
    checkedAt = elapsed;
    const drift = Date.now() - (origin + elapsed);
    if (Math.abs(drift) > MAX_DRIFT_MS) origin += drift;
  }
  return Math.floor((origin + elapsed) * MILLISECOND);
};
