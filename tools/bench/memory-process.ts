/** Prints the decisions a second of one limiter in memory, after a round of warming up. Usage: memory-process ours|peer */
import { MemoryCounters } from '@ropeline/throttler';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { limiterOn } from './limiter-doors';
import type { Decide } from './limiter-peers';
import { KEYS, ROOMY_HOUR, trialOf } from './limiter-traffic';

const CONTENDERS: Record<string, () => Decide> = {
  ours() {
    const limiter = limiterOn(new MemoryCounters(), ROOMY_HOUR);
    return (key) => limiter.consume({ key, plan: 'plan' });
  },
  peer() {
    const limiter = new RateLimiterMemory({ points: ROOMY_HOUR.limit, duration: ROOMY_HOUR.window });
    return (key) => limiter.consume(key);
  },
};

const trial = trialOf(CONTENDERS[process.argv[2]!]!(), { keys: KEYS.length, inFlight: 1 });
await trial();
console.log(await trial());
