import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { APIConnectionError, APIConnectionTimeoutError, APIUserAbortError } from '../src';
import { ok, refuse, useMisbehavingServer } from './misbehaving-server';

const server = useMisbehavingServer();
const silent = () => undefined;
const stalledBody = (response) => response.write('{"success":');

/** Two seconds in all, and never silent for more than a tenth of one. */
const trickle = (piece, end) => async (response) => {
  for (let count = 0; count < 20; count++, await sleep(100)) response.write(piece);
  response.end(end);
};

it.each([
  ['headers that never come', silent],
  ['a body that stalls', stalledBody],
  ['a body that trickles', trickle(' ', '{}')],
])('times out on %s, and retries', async (_, reply) => {
  server.script(reply);
  await expect(server.client({ maxRetries: 1 }).leads.get('a', { timeout: 300 })).rejects.toThrow(
    APIConnectionTimeoutError,
  );
  expect(server.requests).toHaveLength(2);
});

it('ends a request in flight on abort, and sends none after it', async () => {
  server.script(stalledBody);
  const signal = AbortSignal.timeout(200);
  await expect(server.client().leads.get('a', { signal })).rejects.toThrow(APIUserAbortError);
  await expect(server.client().leads.get('a', { signal })).rejects.toThrow(APIUserAbortError);
  expect(server.requests).toHaveLength(1);
});

it('lets an export outlast the timeout, unless it stalls or breaks', async () => {
  const { leads } = server.client({ timeout: 1_000 });
  server.script(trickle('a', 'z'), stalledBody, (response) => response.write('a', () => response.destroy()));
  expect(await text(await leads.export())).toBe(`${'a'.repeat(20)}z`);
  await expect(text(await leads.export())).rejects.toThrow(APIConnectionTimeoutError);
  await expect(leads.export().then(text)).rejects.toThrow(APIConnectionError);
});

it('lets an import outlast the timeout while either side is sending, and tells its progress', async () => {
  async function* slowFile() {
    for (let count = 0; count < 15; count++, await sleep(100)) yield 'row\n';
  }
  const progress = [];
  server.script(trickle(' \n', '{"data":{"rows":15}}'));
  expect(
    await server.client({ timeout: 1_000 }).leads.import(slowFile(), {}, { onProgress: (each) => progress.push(each) }),
  ).toEqual({ rows: 15 });
  expect(progress).toContainEqual({ phase: 'upload', bytes: 60 });
  expect(progress.at(-1)).toMatchObject({ phase: 'import', percent: expect.any(Number) });
});

it('sends a file again after a failure, but not a stream that it has used up', async () => {
  server.script(refuse(503), ok(), refuse(503));
  await server.client().leads.import(new Blob(['name\nAda']));
  await expect(server.client().leads.import(Readable.from(['name\nBob']))).rejects.toMatchObject({ status: 503 });
  expect(server.requests.map(({ body }) => body)).toEqual(['name\nAda', 'name\nAda', 'name\nBob']);
});
