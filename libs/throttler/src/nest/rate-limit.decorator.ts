import { type CustomDecorator, SetMetadata } from '@nestjs/common';

const RATE_LIMIT_METADATA = 'ropeline:rate-limit';

export interface RateLimitOptions {
  /** Chooses the policies that apply. Without one, only those that name no categories do. */
  category?: string;
  /** How many slots a request takes from each. Default: 1. */
  cost?: number;
}

/** On a controller or a route. The route's values win, field by field. */
export function RateLimit(options: RateLimitOptions): CustomDecorator {
  return SetMetadata(RATE_LIMIT_METADATA, options);
}

/** What `@RateLimit` says of a route. */
export function rateLimitOf(controller: object, handler: object): RateLimitOptions {
  const declaredOn = (target: object) =>
    Reflect.getMetadata(RATE_LIMIT_METADATA, target) as RateLimitOptions | undefined;
  return { ...declaredOn(controller), ...declaredOn(handler) };
}
