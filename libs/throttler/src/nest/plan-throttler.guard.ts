import { BadRequestException, type ExecutionContext, type HttpException, Inject, Injectable } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import {
  ThrottlerException,
  ThrottlerGuard,
  type ThrottlerLimitDetail,
  throttlerMessage,
  type ThrottlerOptions,
  type ThrottlerRequest,
} from '@nestjs/throttler';
import type { CounterStore } from '../counters/counter-store';
import { type Refusal, retryAfter, type Unavailability } from '../limiter/decision';
import { Limiter } from '../limiter/limiter';
import { type Addressed, clientAddress } from './client-address';
import { ExactThrottlerStorage } from './exact-throttler.storage';
import { defaultException, withoutStack } from './exceptions';
import { type HeaderTarget, writeHeaders } from './headers';
import { COUNTER_STORE, PLAN_THROTTLER_OPTIONS, type PlanThrottlerOptions } from './options';
import { type RateLimitOptions, slotsFor } from './rate-limit.decorator';
import { type RouteRule, RouteRules } from './route-rules';
import { freeWhenDone } from './slot-release';
import { type Exchange, exchangeOf, forTransport } from './transports';

/** Lets `@Throttle({ default: ... })` work without a module-wide limit for it to override. */
const DORMANT_DEFAULT: ThrottlerOptions = { name: 'default', limit: Infinity, ttl: 60_000 };

/** Limits each request or message by its caller's plan, and sets the rate-limit headers. */
@Injectable()
export class PlanThrottlerGuard extends ThrottlerGuard {
  /** Whether the app has given any of the stock guard's ways to skip. Asking costs each request a promise. */
  private maySkip: boolean | undefined;

  constructor(
    @Inject(PLAN_THROTTLER_OPTIONS) private readonly planOptions: PlanThrottlerOptions,
    @Inject(COUNTER_STORE) store: CounterStore,
    @Inject(Limiter) private readonly limiter: Limiter,
    @Inject(RouteRules) private readonly rules: RouteRules,
    @Inject(Reflector) reflector: Reflector,
  ) {
    const throttlers = [...(planOptions.throttlers ?? [])];
    if (!throttlers.some(({ name = 'default' }) => name === 'default')) throttlers.push(DORMANT_DEFAULT);
    const storage = planOptions.storage ?? new ExactThrottlerStorage(store, planOptions.prefix);
    // The stock guard's own test of the user agent throws where there are no headers.
    super({ ...planOptions, throttlers, ignoreUserAgents: undefined }, storage, reflector);
    this.ipv6SubnetPrefix = planOptions.ipv6SubnetPrefix ?? this.ipv6SubnetPrefix;
  }

  /** @param category In place of the route's, for an app that calls the guard itself. */
  override canActivate(context: ExecutionContext, category?: string): Promise<boolean> {
    const declared = this.rules.of(context.getClass(), context.getHandler());
    const rule = category === undefined ? declared : { ...declared, category };
    const { skipIf, ignoreUserAgents } = this.planOptions;
    this.maySkip ??= Boolean(skipIf ?? ignoreUserAgents) || this.overrides('shouldSkip');
    return this.maySkip || rule.usesStockThrottlers || rule.skipsPlan
      ? this.applyStockThenPlan(context, rule)
      : this.applyPlan(this.getRequestResponse(context), rule, context);
  }

  /**
   * Limits a request outside of any route: Nest runs no guard for an unknown path or an unparsable body. Resolves to
   * true, or rejects with the exception that the guard would throw.
   */
  admit(request: object, response: HeaderTarget, options: RateLimitOptions = {}): Promise<true> {
    return this.applyPlan({ req: request, res: response }, options, undefined);
  }

  /** What tells one client from another. The stock tracker takes an IPv6 /64 as one. */
  override getTracker(request: Addressed, context?: ExecutionContext): Promise<string> {
    // A payload could claim any address.
    return super.getTracker({ ip: clientAddress(context?.getType() === 'rpc' ? {} : request) });
  }

  protected override getRequestResponse(context: ExecutionContext): ReturnType<ThrottlerGuard['getRequestResponse']> {
    return exchangeOf(context);
  }

  protected override async handleRequest(request: ThrottlerRequest): Promise<boolean> {
    return request.limit === Infinity || super.handleRequest(request);
  }

  protected override async throwThrottlingException(
    context: ExecutionContext,
    detail: ThrottlerLimitDetail,
  ): Promise<void> {
    const error = new ThrottlerException(await this.getErrorMessage(context, detail));
    throw await forTransport(error, context, detail.timeToBlockExpire);
  }

  private async applyStockThenPlan(context: ExecutionContext, rule: RouteRule): Promise<boolean> {
    const { skipIf, ignoreUserAgents } = this.planOptions;
    const exchange = this.getRequestResponse(context);
    const agent = (exchange.req as { headers?: Record<string, string> }).headers?.['user-agent'] ?? '';
    if (ignoreUserAgents?.some((pattern) => agent.search(pattern) >= 0) || (await this.shouldSkip(context)))
      return true;
    if (rule.usesStockThrottlers && !(await super.canActivate(context))) return false;
    return rule.skipsPlan || (await skipIf?.(context)) || this.applyPlan(exchange, rule, context);
  }

  private async applyPlan(
    exchange: Exchange,
    rule: RateLimitOptions,
    context: ExecutionContext | undefined,
  ): Promise<true> {
    const { req, res } = exchange;
    const identified = this.planOptions.identify(req, context);
    const caller = identified && 'then' in identified ? await identified : identified;
    const key = caller ? caller.key : await this.trackerOf(req, context);
    const given = caller ? rule.cost : undefined;
    const cost = typeof given === 'function' ? slotsFor(await given(req, context)) : given;
    if (cost instanceof BadRequestException) return this.fail(cost, context);

    const decision = await (caller
      ? this.limiter.consume(caller, rule.category, cost)
      : this.limiter.consumeAnonymous(key, rule.category));
    if (decision.outcome === 'admitted' && decision.slots) freeWhenDone(decision.slots, exchange, context);

    this.planOptions.onDecision?.(decision, req);
    if (this.planOptions.setHeaders !== false) writeHeaders(res, decision);
    return decision.outcome === 'admitted' || this.refuse(decision, key, req, context);
  }

  private async trackerOf(request: object, context: ExecutionContext | undefined): Promise<string> {
    return this.planOptions.getTracker?.(request, context!) ?? this.getTracker(request, context);
  }

  private refuse(
    decision: Refusal | Unavailability,
    key: string,
    request: object,
    context?: ExecutionContext,
  ): Promise<true> {
    const options = this.planOptions;
    const ownError =
      options.exceptionFactory && withoutStack(() => options.exceptionFactory!(decision, request, context));
    if (ownError) throw ownError;
    const isTooMany = decision.outcome === 'limited' || decision.outcome === 'blocked';
    if (context && isTooMany && this.wordsItsOwnRefusals())
      return this.throwThrottlingException(context, stockDetailOf(decision, key)).then(() => true);
    return this.fail(
      withoutStack(() => defaultException(decision)),
      context,
      retryAfter(decision),
    );
  }

  private fail(error: HttpException, context: ExecutionContext | undefined, wait?: number): Promise<never> {
    if (!context || context.getType() === 'http') throw error;
    return forTransport(error, context, wait).then((translated) => Promise.reject(translated));
  }

  /** In any of the ways that the stock guard offers. */
  private wordsItsOwnRefusals(): boolean {
    return (
      this.planOptions.errorMessage !== undefined ||
      this.errorMessage !== throttlerMessage ||
      this.overrides('getErrorMessage') ||
      this.overrides('throwThrottlingException')
    );
  }

  private overrides(method: 'shouldSkip' | 'getErrorMessage' | 'throwThrottlingException'): boolean {
    return this[method] !== PlanThrottlerGuard.prototype[method];
  }
}

function stockDetailOf({ cause }: Refusal, key: string): ThrottlerLimitDetail {
  const { policy, window, used, resetIn } = cause;
  return {
    key,
    tracker: key,
    limit: policy.limit,
    ttl: window * 1000,
    totalHits: used + 1,
    isBlocked: true,
    timeToExpire: resetIn,
    timeToBlockExpire: Math.max(1, resetIn),
  };
}
