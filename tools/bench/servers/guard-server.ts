/** An empty route behind one contender's limits. Usage: guard-server CONTENDER REDIS_URL LIMIT AUTO_PIPELINING */
import 'reflect-metadata';
import rateLimit from '@fastify/rate-limit';
import { ThrottlerStorageRedisService } from '@nest-lab/throttler-storage-redis';
import { Controller, type DynamicModule, Get, Module, type Type } from '@nestjs/common';
import { APP_GUARD, NestFactory } from '@nestjs/core';
import { ExpressAdapter } from '@nestjs/platform-express';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import { ThrottlerGuard, ThrottlerModule } from '@nestjs/throttler';
import { PlanThrottlerGuard, PlanThrottlerModule } from '@ropeline/throttler';
import { fastify } from 'fastify';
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

const CONTENDERS: Record<string, () => Promise<string>> = {
  ours: () => nest(new FastifyAdapter(), ours()),
  'ours-express': () => nest(new ExpressAdapter(), ours()),
  stock: () => nest(new FastifyAdapter(), stock()),
  'stock-express': () => nest(new ExpressAdapter(), stock()),
  unguarded: () => nest(new FastifyAdapter()),
  async 'bare-fastify'() {
    const app = fastify();
    await app.register(rateLimit, { redis, max: limit, timeWindow: 3_600_000, keyGenerator: keyOf });
    return app.get('/', () => ({ ok: true })).listen({ host: '127.0.0.1', port: 0 });
  },
};

console.log(`Listening at ${await CONTENDERS[contender]!()}`);
