import { once } from 'node:events';
import { createServer } from 'node:tls';
import {
  certificateForLocalhost,
  dataOf,
  describeWith,
  eventually,
  freePort,
  Installation,
  RedisServer,
  tlsSettings,
} from '@ropeline/testing';
import { readConfig } from '../src/config';
import { redisClient } from '../src/limits/redis-client';

it('names the server to a rediss:// host', async () => {
  let server;
  const named = new Promise((resolve) => (server = createServer({ SNICallback: resolve })));
  await once(server.listen(0, 'localhost').unref(), 'listening');
  const client = redisClient(readConfig({ REDIS_URL: `rediss://localhost:${server.address().port}` }));
  client
    .on('error', () => undefined)
    .connect()
    .catch(() => undefined);
  expect(await named).toBe('localhost');
  client.disconnect();
  server.close();
});

describeWith(
  'redis-server',
  'initdb',
  'openssl',
)("the product's Redis settings", () => {
  let installation;
  beforeAll(async () => (installation = await Installation.create('postgres')));
  afterAll(() => installation.destroy());

  async function refusal(env) {
    const child = installation.launch([], env);
    expect(await child.exited).toBe(1);
    expect(child.output).not.toContain('hunter2');
    return child.stderr.trim().split('\n').at(-1);
  }

  it('stop the start for a wrong password, which they do not repeat', async () => {
    const REDIS_URL = installation.redis.url.replace('//', '//app:hunter2@');
    expect(await refusal({ REDIS_URL })).toMatch(/^REDIS_URL.*refused the user name or password/);
  });

  it('reach a Cluster over TLS, by a certificate for its host name, and only as a Cluster', async () => {
    const certificate = await certificateForLocalhost();
    const port = await freePort();
    const cluster = '--tls-cluster yes --cluster-announce-ip 127.0.0.1'.split(' ');
    const [node] = await RedisServer.startCluster(1, ...tlsSettings(port, certificate), ...cluster);

    const env = { REDIS_URL: `rediss://localhost:${port}`, NODE_EXTRA_CA_CERTS: certificate.file };
    expect(await refusal(env)).toMatch(/^REDIS_URL, REDIS_CLUSTER: Redis is a Cluster/);
    const server = await installation.serve([], { ...env, REDIS_CLUSTER: 'true' });
    await (await server.workspace()).get('/v1/leads').expect(200);
    expect(await node.call('KEYS', '*hourly*')).toHaveLength(1);
    await server.process.stop();
    await node.stop();
  });

  it("stop the start for a Sentinel's certificate, or a primary's, that is not accepted", async () => {
    const certificate = await certificateForLocalhost();
    const { name, primary, replica, sentinel, sentinelPort } = await RedisServer.startSentinelGroup(
      '127.0.0.1',
      certificate,
    );
    const env = { REDIS_URL: `rediss://${name}`, REDIS_SENTINELS: `localhost:${sentinelPort}` };
    expect(await refusal(env)).toMatch(/^REDIS_URL, REDIS_SENTINELS: .*certificate was not accepted.*self-signed/);
    expect(await refusal({ ...env, NODE_EXTRA_CA_CERTS: certificate.file })).toMatch(/not accepted.*IP: 127.0.0.1/);
    await Promise.all([primary, replica, sentinel].map((server) => server.stop()));
  });

  it.each(['redis', 'rediss'])('follow a failover by Sentinel, on %s://', async (protocol) => {
    const certificate = protocol === 'rediss' ? await certificateForLocalhost() : undefined;
    const host = certificate ? 'localhost' : '127.0.0.1';
    const { name, primary, replica, sentinel, sentinelPort } = await RedisServer.startSentinelGroup(host, certificate);
    const server = await installation.serve([], {
      REDIS_URL: `${protocol}://${name}`,
      REDIS_SENTINELS: `${host}:${await freePort()}, ${host}:${sentinelPort}`,
      NODE_EXTRA_CA_CERTS: certificate?.file,
    });
    const api = await server.workspace();
    await api.get('/v1/leads').expect('X-RateLimit-Used', '1');
    await eventually(async () => expect(await replica.call('KEYS', '*hourly*')).toHaveLength(1));

    await primary.stop();
    await sentinel.process.printed(/\+switch-master/);
    await eventually(async () => {
      const calls = await replica.scriptCalls();
      const { status, rate_limits } = await dataOf(api.get('/v1/status'));
      expect([status, rate_limits[0].used, (await replica.scriptCalls()) > calls]).toEqual(['ok', 1, true]);
    });
    await server.process.stop();
    await Promise.all([replica.stop(), sentinel.stop()]);
  });
});
