import { type ExecutionContext, Inject, Injectable } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { ThrottlerGuard, type ThrottlerOptions, type ThrottlerRequest } from '@nestjs/throttler';
import type { CounterStore } from '../counters/counter-store';
import { Limiter } from '../limiter/limiter';
import { clientAddress } from './client-address';
import { ExactThrottlerStorage } from './exact-throttler.storage';
import { defaultException, withoutStack } from './exceptions';
import { type HeaderTarget, writeHeaders } from './headers';
import { COUNTER_STORE, PLAN_THROTTLER_OPTIONS, type PlanThrottlerOptions } from './options';
import type { RateLimitOptions } from './rate-limit.decorator';
import { RouteRules } from './route-rules';

/** Lets `@Throttle({ default: ... })` work without a module-wide limit for it to override. */
const DORMANT_DEFAULT: ThrottlerOptions = { name: 'default', limit: Infinity, ttl: 60_000 };

/** Limits each request by its caller's plan, and sets the rate-limit headers. */
@Injectable()
export class PlanThrottlerGuard extends ThrottlerGuard {
  constructor(
    @Inject(PLAN_THROTTLER_OPTIONS) private readonly planOptions: PlanThrottlerOptions,
    @Inject(COUNTER_STORE) store: CounterStore,
    @Inject(Limiter) private readonly limiter: Limiter,
    @Inject(RouteRules) private readonly rules: RouteRules,
    @Inject(Reflector) reflector: Reflector,
  ) {
    const throttlers = [...(planOptions.throttlers ?? [])];
    if (!throttlers.some(({ name = 'default' }) => name === 'default')) throttlers.push(DORMANT_DEFAULT);
    super({ throttlers }, new ExactThrottlerStorage(store, planOptions.prefix), reflector);
  }

  /** @param category In place of the route's, for an app that calls the guard itself. */
  override async canActivate(context: ExecutionContext, category?: string): Promise<boolean> {
    const rule = this.rules.of(context.getClass(), context.getHandler());
    if (rule.usesStockThrottlers) await super.canActivate(context);
    if (rule.skipsPlan) return true;
    const { req, res } = this.getRequestResponse(context);
    return this.admit(req, res as HeaderTarget, category === undefined ? rule : { category, cost: rule.cost });
  }

  /**
   * Limits a request outside of any route: Nest runs no guard for an unknown path or an unparsable body. Resolves to
   * true, or rejects with the exception that the guard would throw.
   */
  async admit(request: object, response: HeaderTarget, { category, cost }: RateLimitOptions = {}): Promise<true> {
    const identified = this.planOptions.identify(request);
    const caller = identified && 'then' in identified ? await identified : identified;
    const decision = await (caller
      ? this.limiter.consume(caller, category, cost)
      : this.limiter.consumeAnonymous(await this.getTracker(request), category));

    this.planOptions.onDecision?.(decision, request);
    writeHeaders(response, decision);
    if (decision.outcome === 'admitted') return true;
    throw withoutStack(() => this.planOptions.exceptionFactory?.(decision, request) ?? defaultException(decision));
  }

  protected override async handleRequest(request: ThrottlerRequest): Promise<boolean> {
    return request.limit === Infinity || super.handleRequest(request);
  }

  /** What tells one client from another. The stock tracker takes an IPv6 /64 as one. */
  override getTracker(request: { ip?: string }): Promise<string> {
    return super.getTracker({ ip: clientAddress(request) });
  }
}
