import type { Decide } from './limiter-peers';
import { rate, type Trial } from './measure';

export const KEYS = Array.from({ length: 10_000 }, (_, index) => `key${index}`);
export const ROOMY_HOUR = { limit: 1e9, window: 3_600 };

/** Strides through the keys, so that neighbours in time are not neighbours in memory. */
export function trialOf(decide: Decide, { keys, inFlight }: { keys: number; inFlight: number }): Trial {
  let turn = 0;
  return () => rate(inFlight, () => decide(KEYS[((turn++ % keys) * 7_919) % keys]!));
}
