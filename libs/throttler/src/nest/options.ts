import { ConfigurableModuleBuilder, type ExecutionContext } from '@nestjs/common';
import type { ThrottlerModuleOptions } from '@nestjs/throttler';
import type { MemoryCounters } from '../counters/memory-counters';
import type { Decision, Refusal, Unavailability } from '../limiter/decision';
import type { LimiterOptions } from '../limiter/limiter';
import type { Caller } from '../plans/plan';
import type { RedisClient } from '../redis/connection';

export type MaybeCaller = Caller | null | undefined;

/** `throttlers` are checked before the plan. `@Throttle({ default: ... })` needs no entry there. */
type StockOptions = Partial<Exclude<ThrottlerModuleOptions, unknown[]>>;

export interface PlanThrottlerOptions extends LimiterOptions, StockOptions {
  /**
   * Finds the caller of a request. Without one, the request is limited by its client address.
   * @param request In a gateway the client's socket, and in a microservice the payload.
   * @param context Absent where the app calls `admit` itself.
   */
  identify(request: object, context?: ExecutionContext): MaybeCaller | Promise<MaybeCaller>;
  /** Shares the counters between processes. The limiter opens its own connection with this client's settings. */
  redis?: RedisClient;
  /** The counters to use without Redis, for apps that save and restore them. */
  memory?: MemoryCounters;

  /** Told of every decision, as for metering. */
  onDecision?(decision: Decision, request: object): void;
  /** Makes the error for a request that is turned away. The headers are already set. */
  exceptionFactory?(decision: Refusal | Unavailability, request: object, context?: ExecutionContext): Error;
}

export const { ConfigurableModuleClass, MODULE_OPTIONS_TOKEN: PLAN_THROTTLER_OPTIONS } =
  new ConfigurableModuleBuilder<PlanThrottlerOptions>().setClassMethodName('forRoot').build();

export const COUNTER_STORE = Symbol('CounterStore');
