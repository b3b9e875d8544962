import { type DynamicModule, Module } from '@nestjs/common';
import { AuthModule } from '@ropeline/auth';
import { type Database, DatabaseModule } from '@ropeline/database';
import { Idempotency } from '@ropeline/idempotency';
import { JobWorker } from '@ropeline/jobs';
import { Catalogue, Upgrades } from '@ropeline/plans';
import { Alerts, FailedRequests, Meter } from '@ropeline/usage';
import type { App } from './app';
import { CONFIG, type Config } from './config';
import { HealthController } from './health/health.controller';
import { Metrics, MetricsController } from './health/metrics';
import { StatusController } from './health/status.controller';
import { FairRoutes } from './http/fair-routes';
import { IdempotencyGuard } from './http/idempotency.guard';
import { RequestGate } from './http/request-gate';
import { CAP_COUNTS, Caps } from './limits/caps';
import { FailureRecorder } from './limits/failure-recorder';
import { LimitsModule } from './limits/limits.module';
import { Quotas } from './limits/quotas';
import { UsageRecorder } from './limits/usage-recorder';
import { PublicUrl } from './public-url';

/** What is made before Nest starts, so that a fault in it is reported plainly. */
interface Resources {
  config: Config;
  catalogue: Catalogue;
  database: Database;
  installed: readonly App[];
}

@Module({
  imports: [
    AuthModule.registerAsync({
      inject: [CONFIG],
      useFactory: (config: Config) => ({
        operatorToken: config.ROPELINE_ADMIN_TOKEN,
        hasPeers: Boolean(config.DATABASE_URL && config.REDIS_URL),
        isSignUpOpen: config.ROPELINE_SIGN_UP === 'open',
      }),
    }),
    LimitsModule,
  ],
  controllers: [HealthController, MetricsController, StatusController],
  providers: [
    RequestGate,
    FairRoutes,
    Idempotency,
    IdempotencyGuard,
    JobWorker,
    Meter,
    Alerts,
    Metrics,
    UsageRecorder,
    FailedRequests,
    FailureRecorder,
    PublicUrl,
    Caps,
    Quotas,
    {
      provide: Upgrades,
      inject: [Catalogue, PublicUrl],
      useFactory: (catalogue: Catalogue, url: PublicUrl) => new Upgrades(catalogue, url),
    },
  ],
  exports: [FailedRequests, JobWorker, PublicUrl, Caps, Quotas, Upgrades],
})
export class PlatformModule {
  /** @param resources Left out where the apps are only described, not run. */
  static serving(apps: readonly App[], resources?: Resources): DynamicModule {
    return {
      module: PlatformModule,
      global: true,
      imports: [DatabaseModule.forRoot(resources?.database), ...apps.map(({ module }) => module)],
      providers: [
        { provide: CONFIG, useFactory: () => resources?.config },
        { provide: Catalogue, useFactory: () => resources?.catalogue },
        {
          provide: CAP_COUNTS,
          useValue: Object.fromEntries(resources?.installed.flatMap(({ caps = {} }) => Object.entries(caps)) ?? []),
        },
      ],
      exports: [CONFIG, Catalogue],
    };
  }
}
