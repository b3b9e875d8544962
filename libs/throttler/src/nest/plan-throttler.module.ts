import { Global, Inject, Module, type OnApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import { DiscoveryModule } from '@nestjs/core';
import type { CounterStore } from '../counters/counter-store';
import { MemoryCounters } from '../counters/memory-counters';
import { DEFAULT_PREFIX, Limiter } from '../limiter/limiter';
import { RedisCounters } from '../redis/redis-counters';
import { ConfigurableModuleClass, COUNTER_STORE, PLAN_THROTTLER_OPTIONS, type PlanThrottlerOptions } from './options';
import { PlanThrottlerGuard } from './plan-throttler.guard';
import { RouteRules } from './route-rules';

/** Provides `PlanThrottlerGuard` and `Limiter`. The app binds the guard itself, and so decides its place among others. */
@Global()
@Module({
  imports: [DiscoveryModule],
  providers: [
    {
      provide: COUNTER_STORE,
      inject: [PLAN_THROTTLER_OPTIONS],
      useFactory: ({ redis, memory }: PlanThrottlerOptions) =>
        redis ? new RedisCounters(redis) : (memory ?? new MemoryCounters()),
    },
    {
      provide: Limiter,
      inject: [COUNTER_STORE, PLAN_THROTTLER_OPTIONS],
      useFactory: (store: CounterStore, options: PlanThrottlerOptions) => new Limiter(store, options),
    },
    RouteRules,
    PlanThrottlerGuard,
  ],
  exports: [PLAN_THROTTLER_OPTIONS, COUNTER_STORE, Limiter, RouteRules, PlanThrottlerGuard],
})
export class PlanThrottlerModule extends ConfigurableModuleClass implements OnModuleInit, OnApplicationShutdown {
  constructor(
    @Inject(COUNTER_STORE) private readonly store: CounterStore,
    @Inject(PLAN_THROTTLER_OPTIONS) private readonly options: PlanThrottlerOptions,
  ) {
    super();
  }

  onModuleInit(): Promise<void> {
    return this.store.open(this.options.prefix ?? DEFAULT_PREFIX);
  }

  onApplicationShutdown(): void {
    this.store.close();
  }
}
