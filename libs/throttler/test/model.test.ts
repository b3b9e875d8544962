import { times } from '@ropeline/testing';
import fc from 'fast-check';
import { onEveryStore, SECOND } from './stores';

/** The plain way: every hit's time, kept for ever. */
class TimestampList {
  hits = [];

  constructor(private policy) {}

  /** @param lateness How long past its window a sliding slot is taken to be held. */
  usedAt(now, lateness = 0) {
    const window = this.policy.window * SECOND;
    if (this.policy.algorithm === 'sliding') return sum(this.hits.filter(({ at }) => at + window + lateness > now));
    const openedAt = this.hits.reduce((opened, { at }) => (at >= opened + window ? at : opened), -Infinity);
    return now >= openedAt + window ? 0 : sum(this.hits.filter(({ at }) => at >= openedAt));
  }
}

const sum = (hits) => hits.reduce((total, { cost }) => total + cost, 0);
const allowedLateness = ({ window }) => Math.max((window * SECOND) / 3600, 1000);

const policy = fc.record({
  scope: fc.constantFrom('key', 'workspace'),
  limit: fc.integer({ min: 5, max: 40 }),
  window: fc.constantFrom(1, 2, 7, 60, 3600),
  algorithm: fc.constantFrom('sliding', 'sliding', 'fixed'),
  mode: fc.constantFrom('enforce', 'enforce', 'enforce', 'monitor'),
});

const step = fc.record({
  /** In windows of the first policy: mostly small steps, some within one tick, some right to a window's edge. */
  pause: fc.oneof(
    fc.constantFrom(0, 1e-4, 2e-4, 0.5, 0.9999, 1),
    fc.integer({ min: 0, max: 80 }).map((n) => n / 1000),
    fc.integer({ min: 0, max: 80 }).map((n) => n / 1000),
  ),
  key: fc.constantFrom('a', 'b'),
  cost: fc.constantFrom(1, 1, 1, 2, 5),
  burst: fc.constantFrom(1, 1, 1, 3, 12),
  newLimit: fc.option(fc.integer({ min: 5, max: 40 }), { freq: 2, nil: undefined }),
  obeysWait: fc.constantFrom(false, false, false, true),
});

onEveryStore(
  'against a list of timestamps',
  (world) => {
    async function run(policies, steps) {
      const limiter = world.limiter({ basic: { policies: { ...policies } } });
      const lists = {};

      for (const { pause, key, cost, burst, newLimit, obeysWait } of steps) {
        world.pass(Math.round(pause * policies[0].window * SECOND));
        const caller = { key, workspace: 'w', plan: 'basic', overrides: { 0: { limit: newLimit } } };
        const models = policies.map((each, index) => ({
          ...each,
          limit: index === 0 ? (newLimit ?? each.limit) : each.limit,
          list: (lists[`${index} ${each.scope === 'key' && key}`] ??= new TimestampList(each)),
        }));
        const fits = (at, late) =>
          models.every(
            (m) => m.mode === 'monitor' || m.list.usedAt(at, late ? allowedLateness(m) : 0) + cost <= m.limit,
          );

        function check({ outcome, usage, cause }) {
          if (outcome !== 'admitted') {
            // Refused only if full when slots are held as long as they may be, and the wait is neither short nor padded.
            expect(fits(world.now, true)).toBe(false);
            const resetAt = cause.resetTime * SECOND;
            expect(fits(resetAt, false)).toBe(true);
            expect(fits(Math.max(world.now, resetAt - SECOND), true)).toBe(false);
            return;
          }
          expect(fits(world.now, false)).toBe(true);
          models.forEach((model, index) => {
            model.list.hits.push({ at: world.now, cost });
            expect(usage[index].used).toBeGreaterThanOrEqual(model.list.usedAt(world.now));
            expect(usage[index].used).toBeLessThanOrEqual(model.list.usedAt(world.now, allowedLateness(model)));
          });
        }

        const decisions = await times(burst, () => limiter.consume(caller, undefined, cost));
        decisions.forEach(check);
        const { cause } = decisions.at(-1);
        if (!cause || !obeysWait) continue;
        world.pass(cause.resetIn * SECOND);
        const retried = await limiter.consume(caller, undefined, cost);
        expect(retried.outcome).toBe('admitted');
        check(retried);
      }
    }

    it('never admits early, refuses late by no more than a tick, and tells the true wait', () =>
      fc.assert(
        fc.asyncProperty(
          fc.array(policy, { minLength: 1, maxLength: 3 }),
          fc.array(step, { minLength: 30, maxLength: 80 }),
          run,
        ),
        { seed: 20_270_102, numRuns: 80 },
      ));
  },
  ['memory', 'Redis'],
);
