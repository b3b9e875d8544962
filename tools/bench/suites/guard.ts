import { Child, RedisServer } from '@ropeline/testing';
import { alternate, load, printTable, ratio, type Trial } from '../measure';

const KEYS = 1_000;

export async function benchGuard(): Promise<void> {
  const redis = await RedisServer.start();
  const servers: Child[] = [];

  async function trialOf(contender: string, { pipelining = false, limit = 1e9 } = {}): Promise<Trial> {
    const server = new Child(process.execPath, [
      'dist/tools/bench/guard-server.mjs',
      contender,
      redis.url,
      String(limit),
      String(pipelining),
    ]);
    servers.push(server);
    const [, url = ''] = await server.printed(/Listening at (\S+)\n/);
    const prefix = `${contender}-${String(pipelining)}-${limit}-`;
    const refused = limit === 1;
    for (let key = 0; refused && key < KEYS; key++) await fetch(url, { headers: { 'x-api-key': `${prefix}${key}` } });
    const request = `return wrk.format('GET', '/', { ['X-Api-Key'] = '${prefix}' .. n % ${KEYS} })`;
    return async () => (await load({ url, request, refused })).perSecond;
  }

  const trials: Record<string, Trial> = { refusing: await trialOf('ours', { limit: 1 }) };
  for (const contender of ['ours', 'ours-express', 'headers-only', 'unguarded'])
    trials[contender] = await trialOf(contender);
  for (const peer of ['stock', 'stock-express', 'bare-fastify']) {
    trials[peer] = await trialOf(peer);
    trials[`${peer} pipelined`] = await trialOf(peer, { pipelining: true });
  }
  const figures = await alternate(trials);
  // Redis goes last, or the servers would report an outage.
  await Promise.all(servers.map((server) => server.stop('SIGKILL')));
  await redis.stop();

  const row = (title: string, name: string) => {
    const best = Math.max(figures[name]!, figures[`${name} pipelined`] ?? 0);
    return { Server: title, 'Requests a second': best, 'Ropeline on Fastify to it': ratio(figures.ours!, best) };
  };
  printTable('An empty route with two limits on Redis, 1,000 keys, 64 connections', [
    row('Ropeline, Nest on Fastify', 'ours'),
    row('The same, answering 429', 'refusing'),
    row('Ropeline, Nest on Express', 'ours-express'),
    row('Stock guard with @nest-lab/throttler-storage-redis, Nest on Fastify', 'stock'),
    row('The same on Express', 'stock-express'),
    row('@fastify/rate-limit, bare Fastify, one limit', 'bare-fastify'),
    row('A guard that only sets the same headers, Nest on Fastify', 'headers-only'),
    row('No limiter, Nest on Fastify', 'unguarded'),
  ]);
}
