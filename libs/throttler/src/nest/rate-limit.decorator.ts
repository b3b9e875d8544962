import { BadRequestException, type CustomDecorator, type ExecutionContext, SetMetadata } from '@nestjs/common';
import { MAX_COST } from '../counters/counter-store';

const RATE_LIMIT_METADATA = 'ropeline:rate-limit';

/** A method's type, so that an app may name its own type of request. */
type CostFunction = { of(request: object, context?: ExecutionContext): number | Promise<number> }['of'];

export interface RateLimitOptions {
  /** Chooses the policies that apply. Without one, only those that name no categories do. */
  category?: string;
  /** How many slots a request takes from each. A function sees the request before any pipe has checked it. Default: 1. */
  cost?: number | CostFunction;
}

/** On a controller or a route. The route's values win, field by field. */
export function RateLimit(options: RateLimitOptions): CustomDecorator {
  return SetMetadata(RATE_LIMIT_METADATA, options);
}

/** Turns what a cost function gave into slots. The client may have chosen it, so it never makes a request free. */
export function slotsFor(cost: unknown): number | BadRequestException {
  if (typeof cost === 'number' && cost >= 0) return Math.min(Math.max(1, Math.ceil(cost)), MAX_COST);
  return new BadRequestException("This request's cost could not be worked out: it is not a number from 0.");
}

/** What `@RateLimit` says of a route. */
export function rateLimitOf(controller: object, handler: object): RateLimitOptions {
  const declaredOn = (target: object) =>
    Reflect.getMetadata(RATE_LIMIT_METADATA, target) as RateLimitOptions | undefined;
  return { ...declaredOn(controller), ...declaredOn(handler) };
}
