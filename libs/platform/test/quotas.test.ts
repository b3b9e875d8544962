import { dataOf, eventually, inBothModes, SCOPES, sql, times, useServer } from '@ropeline/testing';
import fc from 'fast-check';
import { Redis } from 'ioredis';
import { total, updateCopy } from '../src/limits/count-copies';

const DAY = 86_400;
const only = (name, policy) => ({ policies: { [name]: { scope: 'workspace', limit: 10, ...policy } } });
const plans = {
  default_plan: 'monthly',
  plans: {
    monthly: only('monthly', { window: 'month' }),
    apart: only('monthly', { window: 'month', sandbox_limit: 2 }),
    fixed: only('fixed', { window: DAY, algorithm: 'fixed' }),
    sliding: only('sliding', { window: 7 * DAY, scope: 'key' }),
    roomy: { max_keys: 4, ...only('hourly', { window: 3_600, scope: 'key', limit: 3 }) },
    narrow: { max_keys: 2, ...only('hourly', { window: 3_600, scope: 'key', limit: 3 }) },
  },
};

inBothModes('quotas', (mode) => {
  const running = useServer(mode, { plans });
  const quotaOf = async (api) => (await dataOf(api.get('/v1/status'))).rate_limits[0];
  const admitted = async (count, ...clients) =>
    (await times(count, (index) => clients[index % clients.length].get('/v1/leads'))).filter(({ ok }) => ok).length;
  const newKey = async (api, grant?) =>
    api.withKey((await dataOf(api.post('/v1/keys', { name: 'Other', scopes: SCOPES, ...grant }))).secret);

  it('follow the calendar, and take in the sandbox unless that has a limit of its own', async () => {
    const api = await running.server.workspace();
    expect(await admitted(30, api, await newKey(api, { environment: 'sandbox' }))).toBe(10);
    const now = new Date();
    expect((await quotaOf(api)).reset_time).toBe(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() + 1) / 1000);

    const apart = await running.server.workspace('apart');
    expect([await admitted(5, await newKey(apart, { environment: 'sandbox' })), await admitted(15, apart)]).toEqual([
      2, 10,
    ]);
  });

  it('give a workspace that was downgraded with too many keys no more than its plan has', async () => {
    const api = await running.server.workspace('roomy');
    const keys = [api, await newKey(api), await newKey(api), await newKey(api)];
    const move = (plan) => running.server.operator.patch(`/v1/admin/workspaces/${api.id}`, { plan }).expect(200);
    await move('narrow');
    expect(await admitted(20, ...keys)).toBe(2 * 3);
    const { keys: shown } = await dataOf(api.get('/v1/limits'));
    expect(shown.map(({ rate_limits }) => rate_limits[0].used)).toEqual([3, 3, 3, 3]);
    await move('roomy');
    expect(await admitted(20, ...keys)).toBe(2 * 3);
  });

  if (mode === 'embedded') return;

  describe('when Redis loses its data', () => {
    let other, redis;
    beforeAll(async () => {
      other = await running.installation.serve();
      redis = new Redis(running.installation.redis.url);
    });
    afterAll(() => redis.disconnect());

    const saved = (api, hits) =>
      eventually(async () => {
        const rows = await sql(
          running.installation.env.DATABASE_URL,
          `SELECT buckets FROM saved_counts WHERE workspace_id = '${api.id}'`,
        );
        expect(total(rows.flatMap(({ buckets }) => buckets))).toBe(hits);
      });

    it.each(['monthly', 'fixed', 'sliding'])('a %s count is rebuilt, once, and ends no later', async (plan) => {
      const api = await running.server.workspace(plan);
      expect(await admitted(7, api, api.at(other))).toBe(7);
      const before = await quotaOf(api);
      await saved(api, 7);
      await redis.flushall();

      await api.get('/v1/leads').expect(200);
      // A process that has yet to read the latest copy sees the loss only as it saves, and forgets its own last hit.
      await eventually(async () => expect([7, 8]).toContain((await quotaOf(api.at(other))).used));
      const after = await quotaOf(api);
      expect(after.reset_time).toBeLessThanOrEqual(before.reset_time + 2);
      expect(after.reset_time).toBeGreaterThan(before.reset_time - DAY / 3);

      expect(await admitted(10, api, api.at(other))).toBe(10 - after.used);
    });

    it.each(['monthly', 'fixed', 'sliding'])('a burst gains nothing on a %s count', async (plan) => {
      const api = await running.server.workspace(plan);
      await admitted(10, api);
      await saved(api, 10);
      await redis.flushall();
      expect(await admitted(10, api)).toBe(0);
    });

    it('a process that has never met the key rebuilds the count before its first request', async () => {
      const api = await running.server.workspace();
      await admitted(10, api);
      await saved(api, 10);
      await redis.flushall();
      await api.at(other).get('/v1/leads').expect(429);
    });

    it("the operator's reset is not taken for a loss", async () => {
      const api = await running.server.workspace();
      await admitted(10, api, api.at(other));
      await saved(api, 10);
      await running.server.operator.post(`/v1/admin/workspaces/${api.id}/reset-usage`).expect(200);
      expect(await admitted(20, api, api.at(other))).toBe(10);
    });
  });
});

it('a copy of a sliding count never has more than was used, so it is never wrongly restored', () => {
  const policy = { window: DAY, algorithm: 'sliding' };
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(DAY / 2), fc.nat(5)), { maxLength: 80, size: 'max' }), (steps) => {
      let [now, copy, hits] = [1_800_000_000, [], []];
      for (const [pause, count] of steps) {
        now += pause;
        hits = [...hits, ...Array(count).fill(now - 1)].filter((at) => at + DAY > now);
        copy = updateCopy(copy, { policy, used: hits.length, window: DAY, resetTime: now, resetIn: 0 } as any, count);
        expect(total(copy)).toBeLessThanOrEqual(hits.length);
        expect(total(copy)).toBeGreaterThanOrEqual(hits.filter((at) => at + DAY - DAY / 20 > now).length);
      }
    }),
    { seed: 19 },
  );
});
