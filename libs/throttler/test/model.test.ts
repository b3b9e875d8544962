import { times } from '@ropeline/testing';
import fc from 'fast-check';
import { onEveryStore, SECOND } from './stores';

const MONTH = 30 * 86_400;

/** The plain way: every hit, with its cost and the time when it frees. */
class HitList {
  hits = [];

  constructor(private policy) {}

  /** @param mayBeLate Takes a sliding slot to be held for as long past its window as it may be. */
  usedAt(now, mayBeLate = false) {
    const { window, algorithm } = this.policy;
    const lateness = mayBeLate && algorithm !== 'fixed' ? Math.max((window * SECOND) / 3600, 1000) : 0;
    return this.hits.reduce((total, { freeAt, cost }) => total + (freeAt + lateness > now ? cost : 0), 0);
  }

  add(now, cost) {
    const { window, algorithm } = this.policy;
    const date = new Date(now / 1000);
    const end =
      window === 'month' ? Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + 1) * 1000 : now + window * SECOND;
    const open = algorithm === 'fixed' && this.hits.find((hit) => hit.freeAt > now && hit.cost > 0);
    const hit = { freeAt: open ? open.freeAt : end, cost };
    this.hits.push(hit);
    return hit;
  }
}

const policyWith = (limit) =>
  fc
    .record({
      scope: fc.constantFrom('key', 'workspace'),
      limit,
      window: fc.constantFrom(1, 2, 7, 60, 3600, 'month'),
      algorithm: fc.constantFrom('sliding', 'sliding', 'sliding', 'fixed', 'concurrent'),
      mode: fc.constantFrom('enforce', 'enforce', 'enforce', 'monitor'),
    })
    .map((policy) => (policy.window === 'month' ? { ...policy, algorithm: 'fixed' } : policy));

const sometimes = (arbitrary, oneIn) =>
  fc.oneof({ arbitrary, weight: 1 }, { arbitrary: fc.constant(undefined), weight: oneIn - 1 });

/** @param pause In windows of the first policy. */
const stepWith = ({ pause, limit, cost, resetsOneIn, settlesOneIn = 2 }) =>
  fc.record({
    pause,
    key: fc.constantFrom('a', 'b'),
    cost,
    burst: fc.constantFrom(1, 1, 1, 3, 12),
    reserves: fc.boolean(),
    /** One of the reservations so far, settled or not, and its actual cost. */
    settles: sometimes(fc.record({ back: fc.nat(40), actual: fc.oneof(fc.constant(0), cost) }), settlesOneIn),
    resets: sometimes(fc.nat(), resetsOneIn),
    override: sometimes(limit, 2),
    newPlanLimit: sometimes(limit, 20),
    obeysWait: fc.constantFrom(false, false, false, true),
  });

const small = fc.integer({ min: 5, max: 40 });
const large = fc.integer({ min: 300, max: 1_500 });
const thousandths = (max) => fc.integer({ min: 0, max }).map((n) => n / 1000);

// A reset waits for other processes, and here there are none.
jest.mock('node:timers/promises', () => {
  const actual = jest.requireActual('node:timers/promises');
  return { ...actual, setTimeout: (ms, ...rest) => actual.setTimeout(ms >= 250 ? 0 : ms, ...rest) };
});

onEveryStore('against a list of hits', (world) => {
  async function run(given, steps) {
    const policies = given.map((policy) => ({ ...policy }));
    const plans = () => ({ basic: { policies: { ...policies } } });
    const limiter = world.limiter(plans());
    const lists = {};
    const reservations = [];

    async function settle({ back, actual }) {
      const reservation = reservations.at(-1 - (back % reservations.length));
      await reservation.settle(actual);
      for (const { list, hit, isSlot, cost } of reservation.charges.splice(0)) {
        hit.cost = isSlot ? 0 : Math.min(cost, actual);
        if (!isSlot && actual > cost) list.add(world.now, actual - cost);
      }
    }

    for (const { pause, key, cost, burst, reserves, settles, resets, override, newPlanLimit, obeysWait } of steps) {
      const [{ window }] = policies;
      world.pass(Math.round(pause * (window === 'month' ? MONTH : window) * SECOND));
      if (newPlanLimit) {
        policies.at(-1).limit = newPlanLimit;
        limiter.setPlans(plans());
      }
      const caller = { key, workspace: 'w', plan: 'basic', overrides: { 0: { limit: override } } };
      const models = policies.map((each, index) => ({
        ...each,
        limit: index === 0 ? (override ?? each.limit) : each.limit,
        isSlot: each.algorithm === 'concurrent',
        cost: each.algorithm === 'concurrent' ? 1 : cost,
        list: (lists[`${index} ${each.scope === 'key' && key}`] ??= new HitList(each)),
      }));
      if (settles && reservations.length > 0) await settle(settles);
      if (resets !== undefined) {
        const index = resets % (models.length + 1);
        await limiter.reset(caller, models[index] && String(index));
        for (const { list } of models[index] ? [models[index]] : models) list.hits = [];
        world.pass(260_000);
      }

      const fits = (among, at, mayBeLate) =>
        among.every((m) => m.mode === 'monitor' || m.list.usedAt(at, mayBeLate) + m.cost <= m.limit);
      // Nobody can say when a concurrent slot will be given back.
      const waitsForSlot = () =>
        !fits(
          models.filter(({ isSlot }) => isSlot),
          world.now,
          true,
        );

      function check(decision) {
        const { outcome, usage, cause } = decision;
        if (outcome !== 'admitted') {
          // Refused only if full when slots are held as long as they may be, and the wait is neither short nor padded.
          expect(fits(models, world.now, true)).toBe(false);
          const resetAt = cause.resetTime * SECOND;
          expect(waitsForSlot() || fits(models, resetAt, false)).toBe(true);
          expect(fits(models, Math.max(world.now, resetAt - SECOND), true)).toBe(false);
          return;
        }
        expect(fits(models, world.now, false)).toBe(true);
        const charges = models.map((model) => ({ ...model, hit: model.list.add(world.now, model.cost) }));
        models.forEach(({ list }, index) => {
          expect(usage[index].used).toBeGreaterThanOrEqual(list.usedAt(world.now));
          expect(usage[index].used).toBeLessThanOrEqual(list.usedAt(world.now, true));
        });
        if (reserves) reservations.push({ settle: decision.settle, charges });
      }

      const decide = () => limiter[reserves ? 'reserve' : 'consume'](caller, undefined, cost);
      const decisions = await times(burst, decide);
      decisions.forEach(check);
      const { cause } = decisions.at(-1);
      if (!cause || !obeysWait || waitsForSlot()) continue;
      world.pass(cause.resetIn * SECOND);
      const retried = await decide();
      expect(retried.outcome).toBe('admitted');
      check(retried);
    }
  }

  const holds = (policy, step, length, numRuns) =>
    fc.assert(
      fc.asyncProperty(
        fc.array(policy, { minLength: 1, maxLength: 3 }),
        fc.array(step, { minLength: length, maxLength: 2 * length }),
        run,
      ),
      // A Cluster runs the same script, so a few runs show enough.
      { seed: 20_270_102, numRuns: world.servers.length > 1 ? Math.ceil(numRuns / 5) : numRuns, endOnFailure: true },
    );

  it('never admits early, refuses late by no more than a tick, and tells the true wait', () => {
    // Mostly small steps, some within one tick, and some right to a window's edge.
    const pause = fc.oneof(fc.constantFrom(0, 1e-4, 2e-4, 0.5, 0.9999, 1), thousandths(80), thousandths(80));
    const cost = fc.constantFrom(1, 1, 1, 2, 5);
    return holds(policyWith(small), stepWith({ pause, limit: small, cost, resetsOneIn: 30 }), 40, 80);
  });

  it('does so with hundreds of buckets, and counts that need wide ones', () => {
    const pause = fc.oneof({ arbitrary: thousandths(8), weight: 150 }, fc.constant(0.4));
    const cost = fc.oneof({ arbitrary: fc.constantFrom(1, 2, 5), weight: 150 }, fc.constant(280));
    const sliding = policyWith(large).filter(({ algorithm }) => algorithm !== 'fixed');
    return holds(sliding, stepWith({ pause, limit: large, cost, resetsOneIn: 500 }), 400, 5);
  });

  // Giving back rewrites a counter, so only where that is rare do buckets pass through all of its parts.
  it.each([15, 50, 120])('does so in long runs of buckets, up to %d thousandths of a window apart', (apart) => {
    const pause = fc.oneof({ arbitrary: thousandths(apart), weight: 60 }, fc.constant(0.5));
    const cost = fc.oneof({ arbitrary: fc.constantFrom(1, 2), weight: 400 }, fc.constant(280));
    const sliding = policyWith(large).filter(({ algorithm }) => algorithm === 'sliding');
    return holds(sliding, stepWith({ pause, limit: large, cost, resetsOneIn: 2_000, settlesOneIn: 150 }), 300, 2);
  });
});
