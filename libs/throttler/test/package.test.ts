import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ApiClient, Child, describeWith, packLib, projectWith, RedisServer } from '@ropeline/testing';

/** The README's first example, with just enough around it to run. */
const APP = `
import { Controller, Get, Injectable, Module, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { APP_GUARD, NestFactory } from '@nestjs/core';
import { ExpressAdapter } from '@nestjs/platform-express';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import { Redis } from 'ioredis';

interface AuthedRequest { user: { id: string; plan: string } }

@Injectable()
class AuthGuard implements CanActivate {
  canActivate(context: ExecutionContext) {
    const request = context.switchToHttp().getRequest();
    const [id, plan] = request.headers.authorization.slice('Bearer '.length).split('/');
    request.user = { id, plan };
    return true;
  }
}

@Controller()
class AppController {
  @Get() hello() { return 'hello'; }
}

${/```ts\n([^]*?)```/.exec(readFileSync('libs/throttler/README.md', 'utf8'))[1]}

void NestFactory.create(AppModule, process.argv[2] === 'Express' ? new ExpressAdapter() : new FastifyAdapter()).then(async (app) => {
  await app.listen(0, '127.0.0.1');
  console.log('Listening at ' + (await app.getUrl()));
});`;

describeWith('redis-server')('the packed package', () => {
  let tarball, redis;
  beforeAll(async () => ([tarball, redis] = await Promise.all([packLib('throttler'), RedisServer.start()])));
  afterAll(() => redis.stop());

  describe.each([
    [11, 5],
    [12, 6],
  ])('in a new app on Nest %d and ioredis %d', (nest, ioredis) => {
    let cwd;
    beforeAll(async () => {
      const packages = ['common', 'core', 'platform-express', 'platform-fastify'].map(
        (name) => `@nestjs/${name}@${nest}`,
      );
      cwd = await projectWith(tarball, ...packages, `ioredis@${ioredis}`, 'rxjs', 'reflect-metadata', '@types/node@20');
      for (const file of ['app.cts', 'app.mts']) writeFileSync(join(cwd, file), APP);
      const flags =
        '--strict --skipLibCheck --module nodenext --target es2022 --types node --experimentalDecorators --emitDecoratorMetadata';
      await new Child(
        process.execPath,
        [resolve('node_modules/typescript/bin/tsc'), ...flags.split(' '), 'app.cts', 'app.mts'],
        { cwd },
      ).succeeded();
    }, 240_000);

    it.each(['Express', 'Fastify'].flatMap((adapter) => ['app.cjs', 'app.mjs'].map((file) => [adapter, file])))(
      'limits by plan on %s, from %s',
      async (adapter, file) => {
        const app = new Child(process.execPath, [file, adapter], { cwd, env: { REDIS_URL: redis.url } });
        const [, url] = await app.printed(/Listening at (\S+)\n/);
        const user = `${nest}-${adapter}-${file}`;
        await new ApiClient(url, `${user}/free`).get('/').expect(200, 'hello').expect('X-RateLimit-Remaining', '99');
        await new ApiClient(url, `${user}/pro`).get('/').expect(200).expect('X-RateLimit-Remaining', '9998');
        expect(await redis.call('KEYS', `*${user}*`)).toHaveLength(1);
        await app.stop();
      },
    );
  });
});
