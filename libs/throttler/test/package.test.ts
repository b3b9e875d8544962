import { once } from 'node:events';
import { copyFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  ApiClient,
  Child,
  describeWith,
  eventually,
  freePort,
  packLib,
  projectWith,
  RedisServer,
  times,
} from '@ropeline/testing';
import { README_APP } from './readme-app';

const TSC_FLAGS =
  '--strict --skipLibCheck --module nodenext --target es2022 --types node --experimentalDecorators --emitDecoratorMetadata';
const TRANSPORT_PACKAGES = [
  ...['microservices', 'websockets', 'platform-socket.io', 'platform-ws'].map((name) => `@nestjs/${name}@12`),
  ...['@nestjs/graphql@14', '@nestjs/apollo@14', '@apollo/server@5', '@as-integrations/express5@1', 'graphql@16'],
  ...['@nestjs/mercurius@14', 'mercurius@16', 'socket.io-client@4', 'ws@8'],
];
const LIMITED = { code: 'TOO_MANY_REQUESTS', statusCode: 429 };

describeWith('redis-server')('the packed package', () => {
  let tarball, redis;
  /** The folders of new apps, by their version of Nest. The older has no optional peer but ioredis. */
  const apps = {};

  async function install(nest, ioredis, morePackages = [], moreFiles = []) {
    const core = ['common', 'core', 'platform-express', 'platform-fastify'].map((name) => `@nestjs/${name}@${nest}`);
    const packages = [...core, `ioredis@${ioredis}`, 'rxjs', 'reflect-metadata', '@types/node@20', ...morePackages];
    const cwd = (apps[nest] = await projectWith(tarball, ...packages));
    for (const file of ['app.cts', 'app.mts']) writeFileSync(join(cwd, file), README_APP);
    for (const file of moreFiles) copyFileSync(join(__dirname, 'fixtures', `${file}.ts`), join(cwd, `${file}.mts`));
    const files = ['app.cts', 'app.mts', ...moreFiles.map((file) => `${file}.mts`)];
    const tsc = resolve('node_modules/typescript/bin/tsc');
    await new Child(process.execPath, [tsc, ...TSC_FLAGS.split(' '), ...files], { cwd }).succeeded();
  }

  async function start(nest, ...args) {
    const env = { REDIS_URL: redis.url, TCP_PORT: await freePort() };
    const app = new Child(process.execPath, args, { cwd: apps[nest], env });
    const [, url] = await app.printed(/Listening at (\S+)\n/);
    return Object.assign(app, { url });
  }

  const countsOf = (replies) =>
    replies.reduce((counts, { status }) => ({ ...counts, [status]: (counts[status] ?? 0) + 1 }), {});

  beforeAll(async () => {
    [tarball, redis] = await Promise.all([packLib('throttler'), RedisServer.start()]);
    await Promise.all([install(11, 5), install(12, 6, TRANSPORT_PACKAGES, ['transports-app'])]);
  }, 300_000);
  afterAll(() => redis.stop());

  describe.each([11, 12])('on Nest %d', (nest) => {
    it.each(['Express', 'Fastify'].flatMap((adapter) => ['app.cjs', 'app.mjs'].map((file) => [adapter, file])))(
      'limits by plan on %s, from %s',
      async (adapter, file) => {
        const app = await start(nest, file, 'AppModule', adapter);
        const user = `${nest}-${adapter}-${file}`;
        await new ApiClient(app.url, `${user}/free`)
          .get('/')
          .expect(200, 'hello')
          .expect('X-RateLimit-Remaining', '99');
        await new ApiClient(app.url, `${user}/pro`).get('/').expect(200).expect('X-RateLimit-Remaining', '9998');
        expect(await redis.call('KEYS', `*${user}*`)).toHaveLength(1);
        await app.stop();
      },
    );
  });

  describe("the README's recipes", () => {
    let app;
    beforeAll(async () => (app = await start(12, 'app.mjs', 'RecipesModule', 'Fastify')));
    afterAll(() => app.stop());

    it('count failed logins alone', async () => {
      const logIn = (password) =>
        new ApiClient(app.url, 'visitor/analyst').post('/login', { email: 'a@example.com', password });
      for (let login = 0; login < 5; login++) await logIn('right').expect(201);
      expect(countsOf(await times(20, () => logIn('wrong')))).toEqual({ 401: 3, 429: 17 });
    });

    it('keep to a token budget', async () => {
      const chat = (user, tokens) =>
        new ApiClient(app.url, `${user}/assistant`).post('/chat', { prompt: 'x'.repeat(tokens) });
      expect(countsOf(await times(6, () => chat('wordy', 600)))).toEqual({ 201: 1, 429: 5 });
      for (let reply = 0; reply < 5; reply++) await chat('terse', 100).expect(201);
      await chat('terse', 100).expect(429);
    });

    it('cap slow requests', async () => {
      const api = new ApiClient(app.url, 'ada/analyst');
      const reports = [0, 1, 2].map(async () => api.post('/reports'));
      expect((await Promise.race(reports)).status).toBe(429);
      await api.get('/finish-reports').expect(200);
      expect(countsOf(await Promise.all(reports))).toEqual({ 201: 2, 429: 1 });
      await api.post('/reports').expect(201);
    });

    it('allow a burst', async () => {
      const api = new ApiClient(app.url, 'ada/bursty');
      expect(countsOf(await times(25, () => api.get('/')))).toEqual({ 200: 20, 429: 5 });
      await api.get('/').expect('RateLimit', /"steady";r=40;/);
    });

    it('move from the stock guard', async () => {
      const moved = await start(12, 'app.mjs', 'MovedModule', 'Express');
      const api = new ApiClient(moved.url);
      expect(countsOf(await times(7, () => api.get('/')))).toEqual({ 200: 5, 429: 2 });
      await api.get('/').set('User-Agent', 'uptime-check').expect(200);
      await moved.stop();
    });
  });

  describe.each(['socket.io', 'ws', 'mercurius'])('on %s', (adapter) => {
    let app, api;
    const load = (name) => createRequire(join(apps[12], 'package.json'))(name);
    const slotsOf = (key, count) => eventually(() => api.get(`/slots/${key}`).expect(String(count)));

    beforeAll(async () => {
      app = await start(12, 'transports-app.mjs', adapter);
      api = new ApiClient(app.url);
    });
    afterAll(() => app.stop());
    afterEach(() => expect(app.output).not.toMatch(/ERROR|WARN/));

    async function openWebSocket(path, protocol) {
      const socket = new (load('ws'))(app.url.replace('http', 'ws') + path, protocol);
      await once(socket, 'open');
      const ask = async (message) => {
        socket.send(JSON.stringify(message));
        return JSON.parse((await once(socket, 'message'))[0]);
      };
      return { socket, ask };
    }

    /** `ask` gives the data of the next reply or exception. */
    async function openGateway() {
      if (adapter === 'ws') {
        const { socket, ask } = await openWebSocket('/');
        return { socket, ask: async (event, data) => (await ask({ event, data })).data };
      }
      const socket = load('socket.io-client').io(app.url, { transports: ['websocket'] });
      const ask = (event, data) =>
        new Promise((done) =>
          socket
            .offAny()
            .onAny((_, reply) => done(reply))
            .emit(event, data),
        );
      return { socket, ask };
    }

    /** `ask(handler, key)` gives "ok", or the refusal. */
    async function expectLimits(ask, key) {
      expect(await ask('paid', key)).toBe('ok');
      const refusal = {
        ...LIMITED,
        message: expect.stringContaining('1 per hour'),
        retryAfter: expect.closeTo(3600, -2),
      };
      expect(await ask('paid', key)).toMatchObject(refusal);
      expect(await ask('paid', `another ${key}`)).toBe('ok');
      expect(await ask('stock')).toBe('ok');
      expect(await ask('stock')).toMatchObject(LIMITED);
      for (let call = 0; call < 3; call++) expect(await ask('capped', key)).toBe('ok');
    }

    if (adapter !== 'mercurius')
      it("limits a gateway's messages, and frees the slot of a client that leaves", async () => {
        const { socket, ask } = await openGateway();
        await expectLimits((event, key) => ask(event, { key }), 'gateway');
        expect(await redis.call('KEYS', `${adapter}:*:address:{k:127.0.0.1}*`)).toHaveLength(1);
        void ask('endless', { key: 'gateway' });
        await slotsOf('gateway', 1);
        expect(await ask('capped', { key: 'gateway' })).toMatchObject({ ...LIMITED, retryAfter: 1 });
        socket.close();
        await slotsOf('gateway', 0);
      });

    if (adapter === 'ws') {
      it("keeps a living process's slot past the window, and leaks none when that is killed", async () => {
        const holder = await start(12, 'transports-app.mjs', adapter);
        const ask = () => api.get('/brief').set('authorization', 'killed');
        const held = fetch(`${holder.url}/endless`, { headers: { authorization: 'killed' } }).catch(() => 'cut');
        await holder.printed(/Holding a slot/);
        await sleep(3_300);
        await ask().expect(429);

        await holder.stop('SIGKILL');
        expect(await held).toBe('cut');
        await eventually(() => ask().expect(200));
        await ask().expect(200);
      });
      return;
    }

    const resultOf = (field, { data, errors }) => data?.[field] ?? { ...errors[0], ...errors[0].extensions };

    it('limits GraphQL queries, with headers', async () => {
      const query = (field, key) =>
        api.post('/graphql', { query: `{ ${field} }` }).set(key ? { authorization: key } : {});
      await expectLimits(async (field, key) => resultOf(field, (await query(field, key)).body), 'graphql');
      await query('paid', 'graphql').expect('X-RateLimit-Remaining', '0');
    });

    it('limits GraphQL subscriptions, and queries on their socket', async () => {
      async function ask(operation, field, caller = { key: 'subscriber' }) {
        const { socket, ask } = await openWebSocket('/graphql', 'graphql-transport-ws');
        await ask({ type: 'connection_init', payload: caller });
        const { payload } = await ask({ type: 'subscribe', id: '1', payload: { query: `${operation} { ${field} }` } });
        socket.close();
        return resultOf(field, Array.isArray(payload) ? { errors: payload } : payload);
      }
      expect(await ask('subscription', 'news')).toBe('ok');
      expect(await ask('subscription', 'news')).toMatchObject(LIMITED);
      expect([await ask('query', 'capped'), await ask('query', 'capped')]).toEqual(['ok', 'ok']);
      expect(await ask('subscription', 'news', {})).toBe('ok');
      expect(await redis.call('KEYS', `${adapter}:*:address:{k:unknown}*`)).toEqual([]);
    });

    it("limits a microservice's messages", async () => {
      const send = async (pattern, key = '') => {
        const { body, text } = await api.get(`/send/${pattern}?key=${encodeURIComponent(key)}`).expect(200);
        return text === 'ok' ? text : body;
      };
      await expectLimits(send, 'rpc');
    });
  });
});
