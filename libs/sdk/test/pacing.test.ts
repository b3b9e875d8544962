import { setTimeout as sleep } from 'node:timers/promises';
import { eventually, times } from '@ropeline/testing';
import { APIUserAbortError, RateLimitError } from '../src';
import { limits, ok, refuse, useMisbehavingServer } from './misbehaving-server';

const server = useMisbehavingServer();
const hourly = (remaining, limit = 10) => limits({ name: 'hourly', limit, window: 3600, remaining, reset: 3600 });
const exhausted = refuse(429, { ...hourly(0), 'retry-after': '3600' });

/** Answers after a pause, and notes how many requests it held at once. */
function crowdCounter(headers) {
  const counter = { now: 0, seen: [] };
  counter.reply = async (response) => {
    counter.seen.push(++counter.now);
    await sleep(100);
    counter.now--;
    ok({}, headers)(response);
  };
  return counter;
}

it('sends one call until it knows the policies, then up to maxConcurrency', async () => {
  const crowd = crowdCounter(hourly(900, 1_000));
  server.script(crowd.reply);
  const client = server.client({ maxConcurrency: 3 });
  await times(10, () => client.leads.get('a'));
  expect([crowd.seen.slice(0, 2), Math.max(...crowd.seen)]).toEqual([[1, 1], 3]);
});

it('keeps within a limit on calls at once, which it does not take for a quota that is running out', async () => {
  const crowd = crowdCounter({
    'ratelimit-policy': '"slots";q=2;qu="concurrent-requests"',
    ratelimit: '"slots";r=1;t=1',
  });
  server.script(crowd.reply);
  const onNearLimit = jest.fn();
  const client = server.client({ onNearLimit, nearLimitThreshold: 0.5 });
  await times(7, () => client.leads.get('a'));
  expect([Math.max(...crowd.seen), onNearLimit.mock.calls]).toEqual([2, []]);
});

it("resumes at a month's end, and not a month after its calls", async () => {
  server.script(ok({}, limits({ name: 'monthly', limit: 1, window: 31 * 86_400, remaining: 0, reset: 1 })));
  const client = server.client({ maxRetryDelay: Infinity });
  await times(2, () => client.leads.get('a', { signal: AbortSignal.timeout(15_000) }));
  expect(server.requests).toHaveLength(2);
});

it('keeps to requestsPerSecond, in order', async () => {
  server.script(ok());
  const client = server.client({ requestsPerSecond: 20, maxConcurrency: 1 });
  const started = performance.now();
  await times(11, (index) => client.leads.get(String(index)));
  expect(performance.now() - started).toBeGreaterThanOrEqual(499);
  expect(server.requests.map(({ url }) => Number(url.split('/').at(-1)))).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
});

it('probes once when the next slot is too far off, and then fails the queue', async () => {
  server.script(ok({}, hourly(2)), ok({}, hourly(1)), ok({}, hourly(0)), exhausted);
  const client = server.client();
  const outcomes = await times(50, () =>
    client.leads.get('a').then(
      () => 'ok',
      (error) => error.constructor,
    ),
  );
  expect(outcomes).toEqual(['ok', 'ok', 'ok', ...Array(47).fill(RateLimitError)]);
  expect(server.requests).toHaveLength(4);

  // The plan has changed since.
  server.script(ok({}, hourly(89, 100)));
  await times(20, () => client.leads.get('a'));
});

it('waits without a cap for a backfill, holds up no other category, and lets a waiting call be aborted', async () => {
  server.script(ok({}, hourly(0)), ok({}, limits({ name: 'other', limit: 9, window: 60, remaining: 8, reset: 60 })));
  const client = server.client({ maxRetryDelay: Infinity });
  await client.leads.get('a');
  const abort = new AbortController();
  const waiting = client.leads.get('b', { signal: abort.signal });
  await client.waitlists.get('c');
  abort.abort();
  await expect(waiting).rejects.toThrow(APIUserAbortError);
  expect(server.requests.map(({ url }) => url)).toEqual(['/v1/leads/a', '/v1/waitlists/c']);
});

it('resumes a backfill within a minute of an upgrade, and uses no retry while it waits', async () => {
  jest.useFakeTimers();
  let isUpgraded = false;
  const fetch = jest.fn(async () =>
    isUpgraded
      ? new Response('{"data":{}}', { headers: hourly(89, 100) })
      : new Response('{}', { status: 429, headers: { ...hourly(0), 'retry-after': '3600' } }),
  );
  const isDone = jest.fn();
  void server.client({ maxRetryDelay: Infinity, fetch }).leads.get('a').then(isDone, isDone);
  try {
    await jest.advanceTimersByTimeAsync(600_000);
    expect([isDone.mock.calls, fetch.mock.calls.length]).toEqual([[], 14]);
    isUpgraded = true;
    await jest.advanceTimersByTimeAsync(60_000);
    expect(isDone.mock.calls).toEqual([[{}]]);
  } finally {
    jest.useRealTimers();
  }
});

it('waits out a month, says so once, and outlasts failures that are far apart', async () => {
  jest.useFakeTimers();
  const month = 31 * 86_400;
  const endsAt = Date.now() + month * 1000;
  const fetch = jest.fn(async () => {
    if (fetch.mock.calls.length % 10 === 0) throw new TypeError('fetch failed');
    const reset = Math.ceil((endsAt - Date.now()) / 1000);
    const headers = limits({ name: 'monthly', limit: 10, window: month, remaining: reset > 0 ? 0 : 9, reset });
    return reset > 0
      ? new Response('{}', { status: 429, headers: { ...headers, 'retry-after': String(reset) } })
      : new Response('{"data":{}}', { headers });
  });
  const [onWait, isDone] = [jest.fn(), jest.fn()];
  try {
    const { retryAt } = await server
      .client({ fetch })
      .leads.get('a')
      .catch((error) => error);
    expect(retryAt).toEqual(new Date(endsAt));

    void server.client({ maxRetryDelay: Infinity, fetch, onWait }).leads.get('a').then(isDone, isDone);
    await jest.advanceTimersByTimeAsync(3_600_000);
    expect(isDone).not.toHaveBeenCalled();
    expect(fetch.mock.calls.length).toBeLessThan(100);
    jest.setSystemTime(endsAt);
    await jest.advanceTimersByTimeAsync(120_000);
    expect([isDone.mock.calls, onWait.mock.calls]).toEqual([[[{}]], [[{ category: 'leads', until: retryAt }]]]);
  } finally {
    jest.useRealTimers();
  }
});

it('puts one listener on a signal that many calls share, and aborts them all', async () => {
  server.script(ok({}, hourly(0)));
  const client = server.client({ maxRetryDelay: Infinity });
  await client.leads.get('a');
  const abort = new AbortController();
  const listen = jest.spyOn(abort.signal, 'addEventListener');
  const calls = times(60, () => client.leads.get('a', { signal: abort.signal }).catch((error) => error.constructor));
  abort.abort();
  expect([await calls, listen.mock.calls.length]).toEqual([Array(60).fill(APIUserAbortError), 1]);
});

it('tells of the quota that is nearly used, and not of each second that a burst fills', async () => {
  const second = (remaining) => ({ name: 'second', limit: 100, window: 1, remaining, reset: 1 });
  const quota = (remaining) => ({ name: 'hourly', limit: 10, window: 3600, remaining, reset: 3600 });
  server.script(...[5, 4, 3, 2].map((left) => ok({}, limits(second(left % 2 ? 5 : 90), quota(left)))));
  const told = [];
  const client = server.client({ onNearLimit: ({ policy }) => told.push(policy) });
  for (let call = 0; call < 4; call++) await client.leads.get('a');
  expect(told).toEqual(['hourly']);
});

it('sends everything at once with pacing off', async () => {
  const crowd = crowdCounter(hourly(0));
  server.script(crowd.reply);
  const client = server.client({ pacing: false });
  await times(5, () => client.leads.get('a'));
  expect(Math.max(...crowd.seen)).toBeGreaterThan(1);
});

it('says once that a limit is nearly used, and shows the parsed state', async () => {
  server.script(...[3, 2, 1].map((remaining) => ok({}, { ...hourly(remaining), 'x-request-id': 'req_1' })));
  const onNearLimit = jest.fn();
  const client = server.client({ onNearLimit });
  await times(2, () => client.leads.get('a'));
  const state = { policy: 'hourly', limit: 10, window: 3600, remaining: 1, resetIn: 3600 };
  expect(await client.leads.get('a').withResponse()).toMatchObject({
    requestId: 'req_1',
    rateLimits: [state],
    response: { status: 200 },
  });
  expect(client.rateLimits).toEqual({ hourly: state });
  await eventually(() => expect(onNearLimit.mock.calls).toEqual([[{ ...state, remaining: 2 }]]));
});
