import 'reflect-metadata';
import { hash } from 'node:crypto';
import { ThrottlerStorageRedisService } from '@nest-lab/throttler-storage-redis';
import {
  type CanActivate,
  type ExecutionContext,
  Injectable,
  Module,
  type PipeTransform,
  type Type,
  UnauthorizedException,
} from '@nestjs/common';
import { APP_GUARD, NestFactory } from '@nestjs/core';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import { ThrottlerGuard, ThrottlerModule } from '@nestjs/throttler';
import { Redis } from 'ioredis';
import { LRUCache } from 'lru-cache';
import { DataSource } from 'typeorm';

interface Account {
  key: string;
  tenant: number;
}

export interface AuthedRequest {
  headers: Record<string, string | undefined>;
  account: Account;
}

interface Baseline {
  entities: Type[];
  controllers: Type[];
  pipes?: PipeTransform[];
  /** Whether it has tables of its own to make. */
  synchronize?: boolean;
}

@Injectable()
class ApiKeyGuard implements CanActivate {
  private readonly cache = new LRUCache<string, Account>({ max: 50_000, ttl: 600_000 });

  constructor(private readonly dataSource: DataSource) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const request = context.switchToHttp().getRequest<AuthedRequest>();
    const secretHash = hash('sha256', request.headers['x-api-key'] ?? '');
    let account = this.cache.get(secretHash);
    if (!account) {
      [account] = await this.dataSource.query<Account[]>(
        'SELECT k.id AS key, t.id AS tenant FROM api_keys k JOIN tenants t USING (workspace_id, environment) WHERE secret_hash = $1 AND revoked_at IS NULL',
        [secretHash],
      );
      if (!account) throw new UnauthorizedException();
      this.cache.set(secretHash, account);
    }
    request.account = account;
    return true;
  }
}

/** What both baselines are built on: Nest on Fastify, a cached key, the stock guard with two limits on Redis, and TypeORM. */
export async function serveBaseline({ entities, controllers, pipes = [], synchronize }: Baseline): Promise<void> {
  const dataSource = new DataSource({ type: 'postgres', url: process.env.DATABASE_URL, entities, synchronize });

  @Module({
    imports: [
      ThrottlerModule.forRoot({
        throttlers: [
          { name: 'key', limit: 1e9, ttl: 3_600_000, getTracker: (request) => (request as AuthedRequest).account.key },
          {
            name: 'workspace',
            limit: 1e9,
            ttl: 1_000,
            getTracker: (request) => String((request as AuthedRequest).account.tenant),
          },
        ],
        storage: new ThrottlerStorageRedisService(new Redis(process.env.REDIS_URL!, { enableAutoPipelining: true })),
      }),
    ],
    controllers,
    providers: [
      { provide: DataSource, useFactory: () => dataSource.initialize() },
      { provide: APP_GUARD, useClass: ApiKeyGuard },
      { provide: APP_GUARD, useClass: ThrottlerGuard },
    ],
  })
  class AppModule {}

  const app = await NestFactory.create(AppModule, new FastifyAdapter(), { logger: ['error'] });
  await app.useGlobalPipes(...pipes).listen(0, '127.0.0.1');
  console.log(`Listening at ${await app.getUrl()}`);
}
