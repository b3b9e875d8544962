/**
 * The API that a careful team would write by the book, on Ropeline's own tables: Nest on Fastify, the stock guard with the same
 * limits on Redis, a cached key, validation, and TypeORM repositories with a transaction for each write.
 */
import 'reflect-metadata';
import { hash } from 'node:crypto';
import { ThrottlerStorageRedisService } from '@nest-lab/throttler-storage-redis';
import {
  type CanActivate,
  type ExecutionContext,
  Injectable,
  Module,
  StandardSchemaValidationPipe,
  UnauthorizedException,
} from '@nestjs/common';
import { APP_GUARD, NestFactory } from '@nestjs/core';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import { ThrottlerGuard, ThrottlerModule } from '@nestjs/throttler';
import { Redis } from 'ioredis';
import { LRUCache } from 'lru-cache';
import { DataSource } from 'typeorm';
import { type Account, type AuthedRequest, ENTITIES } from '../conventional/entities';
import { LeadsController } from '../conventional/leads.controller';
import { WaitlistController } from '../conventional/waitlist.controller';

const dataSource = await new DataSource({
  type: 'postgres',
  url: process.env.DATABASE_URL,
  entities: ENTITIES,
}).initialize();

@Injectable()
class ApiKeyGuard implements CanActivate {
  private readonly cache = new LRUCache<string, Account>({ max: 50_000, ttl: 600_000 });

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const request = context.switchToHttp().getRequest<AuthedRequest>();
    const secretHash = hash('sha256', request.headers['x-api-key'] ?? '');
    let account = this.cache.get(secretHash);
    if (!account) {
      [account] = await dataSource.query<Account[]>(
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
  controllers: [LeadsController, WaitlistController],
  providers: [
    { provide: DataSource, useValue: dataSource },
    { provide: APP_GUARD, useClass: ApiKeyGuard },
    { provide: APP_GUARD, useClass: ThrottlerGuard },
  ],
})
class AppModule {}

const app = await NestFactory.create(AppModule, new FastifyAdapter(), { logger: ['error'] });
await app.useGlobalPipes(new StandardSchemaValidationPipe()).listen(0, '127.0.0.1');
console.log(`Listening at ${await app.getUrl()}`);
