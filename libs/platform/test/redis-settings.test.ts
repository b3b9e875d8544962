import { once } from 'node:events';
import { join } from 'node:path';
import { createServer } from 'node:tls';
import {
  Child,
  dataOf,
  describeWith,
  eventually,
  freePort,
  Installation,
  RedisServer,
  scratchFolder,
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
    const [certificate, key] = ['certificate.pem', 'key.pem'].map((name) => join(scratchFolder(), name));
    const subject = '-subj /CN=localhost -addext subjectAltName=DNS:localhost';
    const request = `req -x509 -newkey rsa:2048 -nodes ${subject}`.split(' ');
    await new Child('openssl', [...request, '-out', certificate, '-keyout', key]).succeeded();
    const port = await freePort();
    const tls = `--tls-port ${port} --tls-cluster yes --tls-auth-clients no --cluster-announce-ip 127.0.0.1`.split(' ');
    const [node] = await RedisServer.startCluster(
      1,
      ...tls,
      '--tls-cert-file',
      certificate,
      '--tls-key-file',
      key,
      '--tls-ca-cert-file',
      certificate,
    );

    const env = { REDIS_URL: `rediss://localhost:${port}`, NODE_EXTRA_CA_CERTS: certificate };
    expect(await refusal(env)).toMatch(/^REDIS_URL, REDIS_CLUSTER: Redis is a Cluster/);
    const server = await installation.serve([], { ...env, REDIS_CLUSTER: 'true' });
    await (await server.workspace()).get('/v1/leads').expect(200);
    expect(await node.call('KEYS', '*hourly*')).toHaveLength(1);
    await server.process.stop();
    await node.stop();
  });

  it('follow a failover by Sentinel', async () => {
    const { name, primary, replica, sentinel } = await RedisServer.startSentinelGroup();
    const REDIS_SENTINELS = `127.0.0.1:${await freePort()}, 127.0.0.1:${sentinel.port}`;
    const server = await installation.serve([], { REDIS_URL: `redis://${name}`, REDIS_SENTINELS });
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
