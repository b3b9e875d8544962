import {
  APIConnectionError,
  APIError,
  APIUserAbortError,
  AuthenticationError,
  InternalServerError,
  NotFoundError,
  RateLimitError,
} from '../src';
import { eventually } from '@ropeline/testing';
import { json, ok, refuse, useMisbehavingServer } from './misbehaving-server';

const server = useMisbehavingServer();
const hangUp = (response) => response.destroy();

it.each([408, 409, 429, 500, 503])('retries a %d twice, with one idempotency key', async (status) => {
  server.script(refuse(status));
  await expect(server.client().leads.create({ name: 'Ada' })).rejects.toMatchObject({ status });
  expect(server.requests).toHaveLength(3);
  expect(new Set(server.requests.map(({ headers, body }) => headers['idempotency-key'] + body)).size).toBe(1);
});

it.each([
  [503, InternalServerError, 2],
  [404, NotFoundError, 1],
])('takes an import that fails with a %d after its 200 as that error', async (status_code, kind, attempts) => {
  server.script((response) => response.end(` \n${JSON.stringify({ success: false, status_code, message: 'Why.' })}`));
  const failure = server.client({ maxRetries: 1, maxRetryDelay: 1 }).leads.import('name\nAda');
  await expect(failure).rejects.toThrow(kind);
  await expect(failure).rejects.toMatchObject({ status: status_code, message: 'Why.' });
  expect(server.requests).toHaveLength(attempts);
});

it('gives each call its own idempotency key, or the one it is given', async () => {
  server.script(ok());
  const { leads } = server.client();
  for (const idempotencyKey of [undefined, undefined, 'mine']) await leads.create({}, { idempotencyKey });
  const [first, second, third] = server.requests.map(({ headers }) => headers['idempotency-key']);
  expect([first === second, third]).toEqual([false, 'mine']);
});

it('backs off further each time after a broken connection, a reply cut short or a page from a proxy', async () => {
  server.script(hangUp, (response) => response.end('{"succ'), ok({ id: 'lead_1' }));
  expect(await server.client().leads.get('lead_1')).toEqual({ id: 'lead_1' });
  const [first, second, third] = server.requests.map(({ at }) => at);
  expect(second - first).toBeGreaterThan(370);
  expect(third - second).toBeGreaterThan(740);

  server.script(hangUp, (response) => response.writeHead(502).end('<h1>Bad gateway</h1>'));
  const { leads } = server.client({ maxRetries: 0 });
  await expect(leads.get('a')).rejects.toThrow(APIConnectionError);
  await expect(leads.get('a')).rejects.toThrow(InternalServerError);
});

it.each([
  [409, 'false', 1],
  [400, 'true', 3],
  [400, '', 1],
])('after a %d with X-Should-Retry "%s" makes %d attempts', async (status, advice, attempts) => {
  server.script(refuse(status, { 'x-should-retry': advice }));
  await expect(server.client().leads.get('a')).rejects.toThrow(APIError);
  expect(server.requests).toHaveLength(attempts);
});

it("takes one call's retries over the client's", async () => {
  server.script(refuse(500));
  await expect(server.client({ maxRetries: 0 }).leads.get('a', { maxRetries: 4 })).rejects.toThrow();
  expect(server.requests).toHaveLength(5);
});

it('obeys Retry-After up to and including the cap', async () => {
  server.script(refuse(429, { 'retry-after': '1' }), ok());
  await server.client({ maxRetryDelay: 1_000 }).leads.get('a');
  expect(server.requests[1].at - server.requests[0].at).toBeGreaterThan(995);
});

it.each(['61', '259200', new Date(Date.now() + 86_400_000).toUTCString()])(
  'fails at once on a Retry-After of %s, with the wait',
  async (wait) => {
    server.script(refuse(429, { 'retry-after': wait }));
    const error = await server
      .client()
      .leads.get('a')
      .catch((thrown) => thrown);
    expect(error).toBeInstanceOf(RateLimitError);
    expect(error.retryAfter).toBeGreaterThan(60);
    expect(server.requests).toHaveLength(1);
  },
);

it('waits out a Retry-After of 60, until an abort ends the call', async () => {
  server.script(refuse(429, { 'retry-after': '60' }));
  const [abort, logged] = [new AbortController(), []];
  const call = server
    .client({ logger: { debug: (line) => logged.push(line) } })
    .leads.get('a', { signal: abort.signal });
  await eventually(() => expect(logged.at(-1)).toContain('in 60000 ms'));
  abort.abort('enough');
  await expect(call).rejects.toMatchObject({ constructor: APIUserAbortError, cause: 'enough' });
  expect(server.requests).toHaveLength(1);
}, 20_000);

it.each([
  [401, AuthenticationError],
  [404, NotFoundError],
])('raises a %d as its own type, with its facts', async (status, type) => {
  server.script(json(status, { message: 'No.', code: 'SOME_CODE', details: { id: 1 } }, { 'x-request-id': 'req_1' }));
  await expect(server.client().leads.get('a').withResponse()).rejects.toMatchObject({
    constructor: type,
    status,
    message: 'No.',
    code: 'SOME_CODE',
    details: { id: 1 },
    requestId: 'req_1',
  });
});
