/** An empty route behind one contender's limits. Usage: guard-server CONTENDER REDIS_URL LIMIT AUTO_PIPELINING */
import 'reflect-metadata';
import rateLimit from '@fastify/rate-limit';
import { ThrottlerStorageRedisService } from '@nest-lab/throttler-storage-redis';
import {
  type CanActivate,
  Controller,
  type DynamicModule,
  type ExecutionContext,
  Get,
  Module,
  type Type,
} from '@nestjs/common';
import { APP_GUARD, NestFactory } from '@nestjs/core';
import { ExpressAdapter } from '@nestjs/platform-express';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import { ThrottlerGuard, ThrottlerModule } from '@nestjs/throttler';
import { PlanThrottlerGuard, PlanThrottlerModule } from '@ropeline/throttler';
import { fastify, type FastifyReply } from 'fastify';
import { Redis } from 'ioredis';

const [contender = '', url = '', limitText, pipelining] = process.argv.slice(2);
const limit = Number(limitText);
const redis = new Redis(url, { enableAutoPipelining: pipelining === 'true' });
const keyOf = (request: object) => (request as { headers: Record<string, string> }).headers['x-api-key']!;

@Controller()
class EmptyController {
  @Get()
  get() {
    return { ok: true };
  }
}

@Module({})
class AppModule {}

@Module({})
class NoLimitsModule {}

async function nest(
  adapter: FastifyAdapter | ExpressAdapter,
  limits?: { module: DynamicModule; guard: Type },
): Promise<string> {
  const guarded = limits && { imports: [limits.module], providers: [{ provide: APP_GUARD, useClass: limits.guard }] };
  const app = await NestFactory.create({ module: AppModule, controllers: [EmptyController], ...guarded }, adapter, {
    logger: ['warn', 'error'],
  });
  await app.listen(0, '127.0.0.1');
  return app.getUrl();
}

const ours = () => ({
  guard: PlanThrottlerGuard,
  module: PlanThrottlerModule.forRoot({
    plans: {
      plan: {
        policies: {
          hourly: { scope: 'key', limit, window: 3_600 },
          burst: { scope: 'workspace', limit: 1e9, window: 1 },
        },
      },
    },
    identify: (request) => ({ key: keyOf(request), plan: 'plan' }),
    redis,
  }),
});

const stock = () => ({
  guard: ThrottlerGuard,
  module: ThrottlerModule.forRoot({
    throttlers: [
      { name: 'hourly', limit, ttl: 3_600_000 },
      { name: 'burst', limit: 1e9, ttl: 1_000 },
    ],
    getTracker: keyOf,
    storage: new ThrottlerStorageRedisService(redis),
  }),
});

/** Sets headers like ours and decides nothing, which shows how much of a guard's cost is not the limiter's. */
class HeadersGuard implements CanActivate {
  private readonly headers = {
    'x-ratelimit-limit': '1000000000',
    'x-ratelimit-remaining': '999999900',
    'x-ratelimit-used': '100',
    'x-ratelimit-reset': '1798761600',
    'x-rate-limit-limit': '1000000000',
    'x-rate-limit-remaining': '999999960',
    'ratelimit-policy': '"hourly";q=1000000000;w=3600, "burst";q=1000000000;w=1',
    ratelimit: '"hourly";r=999999900;t=3600;a=999999900;w=3600, "burst";r=999999960;t=1;a=999999960;w=1',
  };

  canActivate(context: ExecutionContext): Promise<boolean> {
    context.switchToHttp().getResponse<FastifyReply>().headers(this.headers);
    return Promise.resolve(true);
  }
}

const CONTENDERS: Record<string, () => Promise<string>> = {
  ours: () => nest(new FastifyAdapter(), ours()),
  'ours-express': () => nest(new ExpressAdapter(), ours()),
  stock: () => nest(new FastifyAdapter(), stock()),
  'stock-express': () => nest(new ExpressAdapter(), stock()),
  'headers-only': () => nest(new FastifyAdapter(), { guard: HeadersGuard, module: { module: NoLimitsModule } }),
  unguarded: () => nest(new FastifyAdapter()),
  async 'bare-fastify'() {
    const app = fastify();
    await app.register(rateLimit, { redis, max: limit, timeWindow: 3_600_000, keyGenerator: keyOf });
    return app.get('/', () => ({ ok: true })).listen({ host: '127.0.0.1', port: 0 });
  },
};

console.log(`Listening at ${await CONTENDERS[contender]!()}`);
