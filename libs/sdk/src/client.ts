import { Resources } from './generated/resources';
import type { ClientOptions } from './options';
import type { RateLimitState } from './pacing/rate-limit-state';
import { Transport } from './transport/transport';

/** A client for one key. Share it: its calls are paced together. */
export class Ropeline extends Resources {
  constructor(options: ClientOptions = {}) {
    super(new Transport(options));
  }

  /** What the latest replies said of each policy, by its name. */
  get rateLimits(): Record<string, RateLimitState> {
    return Object.fromEntries(this.transport.rateLimits);
  }
}
