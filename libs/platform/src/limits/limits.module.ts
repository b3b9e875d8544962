import { Inject, Module, type OnApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import { Scheduler } from '@ropeline/database';
import { ACCOUNT, ALL_CATEGORIES, Catalogue, DASHBOARD, Upgrades } from '@ropeline/plans';
import { Limiter, MemoryCounters, PlanThrottlerModule, type PlanThrottlerOptions } from '@ropeline/throttler';
import type { FastifyRequest } from 'fastify';
import { DataSource } from 'typeorm';
import { CONFIG, type Config } from '../config';
import { CounterJournal } from './counter-journal';
import { JournalPage } from './journal-page.entity';
import { limitError } from './limit-errors';
import { redisClient } from './redis-client';

const SAVE_PAUSE_MS = 1_000;

/** Without Redis, keeps the counters across a restart or a crash, which would otherwise hand everyone a fresh hour. */
@Module({ providers: [{ provide: MemoryCounters, useFactory: () => new MemoryCounters() }], exports: [MemoryCounters] })
class SavedCountersModule implements OnModuleInit, OnApplicationShutdown {
  constructor(
    @Inject(CONFIG) private readonly config: Config,
    private readonly counters: MemoryCounters,
    private readonly dataSource: DataSource,
    private readonly scheduler: Scheduler,
  ) {}

  async onModuleInit(): Promise<void> {
    if (this.config.REDIS_URL) return;
    const journal = new CounterJournal(this.counters, this.dataSource.getRepository(JournalPage));
    await journal.load();
    this.scheduler.flushEvery('Saving counters', SAVE_PAUSE_MS, () => journal.save());
  }

  onApplicationShutdown(): void {
    this.counters.close();
  }
}

const LimiterModule = PlanThrottlerModule.forRootAsync({
  imports: [SavedCountersModule],
  inject: [CONFIG, Catalogue, Upgrades, MemoryCounters],
  useFactory: (
    config: Config,
    catalogue: Catalogue,
    upgrades: Upgrades,
    memory: MemoryCounters,
  ): PlanThrottlerOptions => ({
    plans: catalogue.toLimiterPlans(),
    categories: ALL_CATEGORIES,
    essentialCategories: [ACCOUNT, DASHBOARD],
    outage: config.ROPELINE_REDIS_OUTAGE,
    redis: redisClient(config),
    memory,
    identify: ({ caller }: FastifyRequest) => caller,
    onDecision: (decision, request: FastifyRequest) => void (request.decision = decision),
    exceptionFactory: (decision, { caller }: FastifyRequest) => limitError(decision, caller, upgrades),
  }),
});

@Module({ imports: [LimiterModule] })
export class LimitsModule {
  constructor(catalogue: Catalogue, limiter: Limiter) {
    catalogue.onChange(() => limiter.setPlans(catalogue.toLimiterPlans()));
  }
}
