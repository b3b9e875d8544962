import { setTimeout as sleep } from 'node:timers/promises';
import { times } from '@ropeline/testing';
import { onEveryStore, SECOND } from './stores';

const perKey = (limit, window, rest = {}) => ({ scope: 'key', limit, window, ...rest });
const perWorkspace = (limit, window, rest = {}) => ({ scope: 'workspace', limit, window, ...rest });
const ada = { key: 'ada', workspace: 'acme', plan: 'basic' };
const bob = { ...ada, key: 'bob' };

onEveryStore('the limiter', (world) => {
  const limiterWith = (policies, { block, ...options } = {}) => world.limiter({ basic: { policies, block } }, options);
  const admitted = async (count, consume) =>
    (await times(count, consume)).filter(({ outcome }) => outcome === 'admitted').length;
  const usedBy = async (limiter, caller) => (await limiter.usage(caller)).map(({ used }) => used);

  it("admits 20, not 39, in a burst on both sides of a window's edge", async () => {
    const limiter = limiterWith({ p: perKey(20, 10) });
    await limiter.consume(ada);
    world.pass(9.9 * SECOND);
    const before = await admitted(30, () => limiter.consume(ada));
    world.pass(0.2 * SECOND);
    expect([before, await admitted(30, () => limiter.consume(ada))]).toEqual([19, 1]);
  });

  it('gives a client that is steadily over its limit all that it is due', async () => {
    const limiter = limiterWith({ p: perKey(20, 10) });
    let total = 0;
    for (let step = 0; step < 500; step++, world.pass(0.1 * SECOND))
      total += await admitted(1, () => limiter.consume(ada));
    expect(total).toBe(100);
  });

  it('gives each of a burst its own remainder', async () => {
    const limiter = limiterWith({ p: perKey(100, 60) });
    const decisions = await times(500, () => limiter.consume(ada));
    expect(decisions.slice(0, 100).map(({ usage }) => usage[0].remaining)).toEqual(
      Array.from({ length: 100 }, (_, index) => 99 - index),
    );
    expect(new Set(decisions.slice(100).map(({ outcome }) => outcome))).toEqual(new Set(['limited']));
  });

  it('frees a slot at the end of its window, and not a microsecond before', async () => {
    const limiter = limiterWith({ p: perKey(1, 3600) });
    await limiter.consume(ada);
    world.pass(3600 * SECOND - 1);
    expect(await limiter.consume(ada)).toMatchObject({ outcome: 'limited', cause: { resetIn: 1 } });
    world.pass(1);
    expect((await limiter.consume(ada)).outcome).toBe('admitted');
  });

  it('opens a fixed window at its first request and resets it whole', async () => {
    const limiter = limiterWith({ p: perKey(5, 60, { algorithm: 'fixed' }) });
    await limiter.consume(ada);
    world.pass(59 * SECOND);
    expect(await admitted(9, () => limiter.consume(ada))).toBe(4);
    world.pass(SECOND);
    expect(await admitted(9, () => limiter.consume(ada))).toBe(5);
  });

  it('charges all policies or none, so a refused key does not drain the shared quota', async () => {
    const limiter = limiterWith({ own: perKey(5, 60), shared: perWorkspace(10, 60) });
    expect(await admitted(50, () => limiter.consume(ada))).toBe(5);
    expect(await admitted(50, () => limiter.consume(bob))).toBe(5);
    const carol = { ...ada, key: 'carol' };
    expect((await limiter.consume(carol)).cause.policy.name).toBe('shared');
    expect(await usedBy(limiter, carol)).toEqual([0, 10]);
  });

  it('blames the refusing policy with the longest wait', async () => {
    const limiter = limiterWith({ second: perKey(1, 1), hour: perKey(1, 3600), roomy: perKey(9, 86_400) });
    await limiter.consume(ada);
    expect((await limiter.consume(ada)).cause).toMatchObject({ policy: { name: 'hour' }, resetIn: 3600 });
  });

  it('keeps usage across plans, and gives a true wait after a downgrade', async () => {
    const limiter = world.limiter({
      basic: { policies: { p: perKey(3, 100) } },
      pro: { policies: { p: perKey(10, 100) } },
    });
    for (let request = 0; request < 10; request++, world.pass(5 * SECOND))
      await limiter.consume({ ...ada, plan: 'pro' });
    const { cause } = await limiter.consume(ada);
    expect(cause).toMatchObject({ used: 10, remaining: 0, resetIn: 85 });
    world.pass((cause.resetIn - 2) * SECOND);
    expect((await limiter.consume(ada)).outcome).toBe('limited');
    world.pass(2 * SECOND);
    expect((await limiter.consume(ada)).outcome).toBe('admitted');
    expect((await limiter.consume(ada)).outcome).toBe('limited');
    expect((await limiter.consume({ ...ada, plan: 'pro' })).usage).toMatchObject([{ used: 4, remaining: 6 }]);
  });

  it('shares one counter among the categories of a policy, and spares the others', async () => {
    const limiter = limiterWith(
      { io: perKey(2, 60, { categories: ['read', 'write'] }), all: perKey(9, 60) },
      { categories: ['read', 'write', 'other'] },
    );
    const outcomes = [];
    for (const category of ['read', 'write', 'read', 'other', undefined])
      outcomes.push((await limiter.consume(ada, category)).outcome);
    expect(outcomes).toEqual(['admitted', 'admitted', 'limited', 'admitted', 'admitted']);
    expect(await usedBy(limiter, ada)).toEqual([2, 4]);
  });

  it('counts the sandbox apart, by its own limit', async () => {
    const limiter = limiterWith({ p: perWorkspace(4, 60, { sandboxLimit: 1 }) });
    expect(await admitted(9, () => limiter.consume({ ...bob, sandbox: true }))).toBe(1);
    expect(await admitted(9, () => limiter.consume(ada))).toBe(4);
  });

  it('charges costs, and says when no wait would help', async () => {
    const limiter = limiterWith({ p: perKey(10, 60) });
    expect(await admitted(3, () => limiter.consume(ada, undefined, 4))).toBe(2);
    expect((await limiter.consume(ada, undefined, 11)).outcome).toBe('not-in-plan');
    expect((await limiter.consume(ada, undefined, 2)).usage[0].remaining).toBe(0);
    expect((await limiter.consume({ ...bob, overrides: { p: { limit: 0 } } })).outcome).toBe('not-in-plan');
  });

  it('counts past the limit of a monitored policy, and enforces it once told to', async () => {
    const limiter = limiterWith({ p: perKey(2, 60, { mode: 'monitor' }) });
    expect(await admitted(5, () => limiter.consume(ada))).toBe(5);
    expect((await limiter.consume({ ...ada, overrides: { p: { mode: 'enforce' } } })).cause.used).toBe(5);
  });

  it('follows overrides that the app changes in place', async () => {
    const limiter = limiterWith({ p: perKey(9, 60) });
    const caller = { ...ada, overrides: { p: { limit: 1 } } };
    expect(await admitted(3, () => limiter.consume(caller))).toBe(1);
    caller.overrides.p.limit = 2;
    expect(await admitted(3, () => limiter.consume(caller))).toBe(1);
  });

  it('counts to a thousand million, window after window', async () => {
    const limiter = limiterWith({ p: perKey(1e9, 2) });
    // The counter never empties, so its running total passes 2^40.
    for (let second = 0; second < 2_300; second++, world.pass(SECOND)) {
      expect((await limiter.consume(ada, undefined, 5e8)).usage[0].used).toBe(second ? 1e9 : 5e8);
    }
  });

  it('refuses a cost above a million million, and charges nothing for it', async () => {
    const limiter = limiterWith({ p: perKey(10, 60, { mode: 'monitor' }) });
    const reservation = await limiter.reserve(ada);
    for (const cost of [1e12 + 1, 2 ** 48, Number.MAX_SAFE_INTEGER]) {
      expect(() => limiter.consume(ada, undefined, cost)).toThrow(/from 1 to 1000000000000/);
      await expect(limiter.reserve(ada, undefined, cost)).rejects.toThrow(RangeError);
      await expect(reservation.settle(cost)).rejects.toThrow(/from 0 to 1000000000000/);
    }
    await reservation.settle(1e12);
    expect(await usedBy(limiter, ada)).toEqual([1e12]);
  });

  it('stops counting at its ceiling, where a monitored policy still admits, and frees all of it', async () => {
    const limiter = limiterWith({ p: perKey(10, 60, { mode: 'monitor' }) });
    expect(await admitted(9_100, () => limiter.consume(ada, undefined, 1e12))).toBe(9_100);
    expect(await usedBy(limiter, ada)).toEqual([2e14]);
    world.pass(30 * SECOND);
    expect((await limiter.consume(ada)).usage[0].used).toBe(2e14);
    world.pass(31 * SECOND);
    expect((await limiter.consume(ada)).usage[0].used).toBe(1);
  });

  it('counts single slots after its running total has passed 2^53', async () => {
    const limiter = limiterWith({ p: perKey(10, 2, { mode: 'monitor' }) });
    const cost = 1e12 - 1;
    for (let second = 0; second < 100; second++, world.pass(SECOND)) {
      await times(99, () => limiter.consume(ada, undefined, cost));
      expect(await usedBy(limiter, ada)).toEqual([(second ? 198 : 99) * cost]);
    }
  });

  it('holds a slot for a year', async () => {
    const year = 366 * 86_400;
    const limiter = limiterWith({ p: perKey(1, year) });
    await limiter.consume(ada);
    world.pass((year - 1) * SECOND);
    expect((await limiter.consume(ada)).cause.resetIn).toBe(1);
  });

  it('keeps callers apart whatever their ids hold, and serves many workspaces in one turn', async () => {
    const limiter = limiterWith({ own: perKey(1, 60), shared: perWorkspace(1, 60) });
    const ids = [
      '',
      '*',
      '{',
      '}',
      '{}',
      'a',
      '@a',
      'a}:sandbox',
      'a:b',
      'a%3ab',
      'ü',
      ...Array.from({ length: 200 }, (_, index) => `w${index}`),
    ];
    const callers = ids.flatMap((id) => [
      { key: id, plan: 'basic' },
      { key: `${id}!`, workspace: id, plan: 'basic' },
    ]);
    expect(await admitted(callers.length, (index) => limiter.consume(callers[index]))).toBe(callers.length);
    expect(await admitted(callers.length, (index) => limiter.consume(callers[index]))).toBe(0);
  });

  describe('a reservation', () => {
    const reserve = (limiter, cost) => limiter.reserve(ada, undefined, cost);

    it('lets three of twenty parallel logins be tried, and counts only the failures', async () => {
      const limiter = limiterWith({ p: perKey(3, 900) });
      const attempts = (await times(20, () => reserve(limiter))).filter(({ outcome }) => outcome === 'admitted');
      expect(attempts).toHaveLength(3);
      await attempts[1].settle(0);
      expect(await admitted(20, () => reserve(limiter))).toBe(1);
    });

    it('gives back what was not used to every policy, once', async () => {
      const limiter = limiterWith({ own: perKey(1_000, 60), shared: perWorkspace(5_000, 60, { algorithm: 'fixed' }) });
      const { settle } = await reserve(limiter, 600);
      expect((await reserve(limiter, 600)).outcome).toBe('limited');
      world.pass(SECOND);
      await limiter.consume(ada);
      await Promise.all([settle(100), settle(0), settle(900)]);
      expect(await usedBy(limiter, ada)).toEqual([101, 101]);
      world.pass(59.5 * SECOND);
      expect(await usedBy(limiter, ada)).toEqual([1, 0]);
    });

    it('charges the excess past the limit, from when it is settled', async () => {
      const limiter = limiterWith({ p: perKey(1_000, 60) });
      const reservation = await reserve(limiter, 600);
      world.pass(10 * SECOND);
      await reservation.settle(2_000);
      expect((await reserve(limiter)).cause).toMatchObject({ used: 2_000, remaining: 0, resetIn: 60 });
    });

    it.each(['sliding', 'fixed'])(
      "takes nothing from later requests, after a %s window's end or a reset",
      async (algorithm) => {
        const limiter = limiterWith({ p: perKey(10, 86_400, { algorithm }) });
        const expired = await reserve(limiter, 4);
        world.pass(86_400 * SECOND + 1);
        const forgotten = await reserve(limiter, 4);
        await expired.settle(0);
        expect(await usedBy(limiter, ada)).toEqual([4]);
        await limiter.reset(ada);
        world.pass(1);
        await reserve(limiter, 5);
        await forgotten.settle(0);
        expect(await usedBy(limiter, ada)).toEqual([5]);
      },
    );

    it('is free at once for another process that was refused', async () => {
      const [one, other] = [0, 1].map(() => limiterWith({ p: perKey(1, 60) }, { prefix: 'settled' }));
      const reservation = await reserve(one);
      expect((await other.consume(ada)).outcome).toBe('limited');
      await reservation.settle(0);
      expect((await other.consume(ada)).outcome).toBe('admitted');
    });

    it('refuses an actual cost that is no whole number, and can then still be settled', async () => {
      const limiter = limiterWith({ p: perKey(10, 60) });
      const reservation = await reserve(limiter, 4);
      for (const cost of [-1, 0.5, NaN, '2', undefined])
        await expect(reservation.settle(cost)).rejects.toThrow(RangeError);
      await reservation.settle(2);
      expect(await usedBy(limiter, ada)).toEqual([2]);
    });
  });

  describe('a concurrent policy', () => {
    const atOnce = (limit, window = 60) => perKey(limit, window, { algorithm: 'concurrent' });

    it('takes one slot whatever the cost, with the other policies or not at all', async () => {
      const limiter = limiterWith({ slots: atOnce(2), p: perKey(15, 60) });
      const [first, second, third] = await times(3, () => limiter.reserve(ada, undefined, 5));
      expect(third).toMatchObject({ outcome: 'limited', cause: { policy: { name: 'slots' }, resetIn: 1 } });
      await first.settle(5);
      expect((await limiter.consume(ada, undefined, 6)).cause.policy.name).toBe('p');
      expect(await usedBy(limiter, ada)).toEqual([1, 10]);
      await Promise.all([second.slots.free(), second.settle(7)]);
      expect(await usedBy(limiter, ada)).toEqual([0, 12]);
    });

    it("frees a dead process's slot after the window, and a late release frees no other", async () => {
      const limiter = limiterWith({ slots: atOnce(1) });
      const dead = await limiter.consume(ada);
      world.pass(60 * SECOND - 1);
      expect((await limiter.consume(ada)).outcome).toBe('limited');
      world.pass(1);
      expect((await limiter.consume(ada)).outcome).toBe('admitted');
      await dead.slots.free();
      expect((await limiter.consume(ada)).outcome).toBe('limited');
    });

    it('holds a kept slot past the window, until it is freed', async () => {
      const limiter = limiterWith({ slots: atOnce(1, 60) });
      const { slots } = await limiter.consume(ada);
      const timers = jest.spyOn(globalThis, 'setInterval');
      slots.keep();
      const [renew, interval] = timers.mock.lastCall;
      timers.mockRestore();
      for (let renewal = 0; renewal < 7; renewal++) {
        world.pass(interval * 1000);
        renew();
        expect(await limiter.consume(ada)).toMatchObject({ outcome: 'limited', cause: { used: 1 } });
      }
      renew();
      await slots.free();
      expect(await usedBy(limiter, ada)).toEqual([0]);
    });
  });

  describe('a month', () => {
    const goTo = (time) => world.pass(Date.parse(time) * 1000 - world.now);
    const resetOf = ({ usage }) => new Date(usage[0].resetTime * 1000).toISOString();

    it('resets whole at its start in UTC, and not a microsecond before', async () => {
      const limiter = limiterWith({ p: perKey(2, 'month') });
      goTo('2104-02-10T12:00Z');
      expect(resetOf({ usage: await limiter.usage(ada) })).toBe('2104-03-01T00:00:00.000Z');
      expect((await limiter.consume(ada)).usage[0].window).toBe(29 * 86_400);
      goTo('2104-03-01T00:00Z');
      world.pass(-1);
      expect(await admitted(5, () => limiter.consume(ada))).toBe(1);
      world.pass(1);
      expect(await admitted(5, () => limiter.consume(ada))).toBe(2);
      expect(resetOf(await limiter.consume(ada))).toBe('2104-04-01T00:00:00.000Z');
    });

    it("runs from the caller's periodStart, and the 31st does not drift", async () => {
      const limiter = limiterWith({ p: perKey(1, 'month') });
      const caller = { ...ada, periodStart: new Date('2090-08-31T09:30Z') };
      goTo('2104-12-31T09:29Z');
      for (const day of ['2104-12-31', '2105-01-31', '2105-02-28', '2105-03-31', '2105-04-30', '2105-05-31']) {
        expect(await admitted(2, () => limiter.consume(caller))).toBe(1);
        expect(resetOf(await limiter.consume(caller))).toBe(`${day}T09:30:00.000Z`);
        goTo(`${day}T09:30Z`);
      }
    });

    it('keeps usage when periodStart moves on by months, and starts afresh on another day', async () => {
      const limiter = limiterWith({ p: perKey(1, 'month') });
      const from = async (day) => (await limiter.consume({ ...ada, periodStart: new Date(day) })).outcome;
      expect([await from('2100-01-15'), await from('2100-02-15'), await from('2100-02-16')]).toEqual([
        'admitted',
        'limited',
        'admitted',
      ]);
    });
  });

  it('restores a count in place of what it has, each part freeing at its own time', async () => {
    const limiter = limiterWith({ sliding: perKey(9, 86_400), fixed: perKey(9, 86_400, { algorithm: 'fixed' }) });
    await limiter.consume(ada);
    await limiter.restore(ada, 'sliding', [
      { count: 2, freeIn: 50_000 },
      { count: 3, freeIn: 100 },
    ]);
    await limiter.restore(ada, 'fixed', [{ count: 7, freeIn: 1_000 }]);
    await limiter.consume(ada);
    const seen = [await usedBy(limiter, ada)];
    for (const seconds of [99, 30, 49_800, 100]) {
      world.pass(seconds * SECOND);
      seen.push(await usedBy(limiter, ada));
    }
    expect(seen).toEqual([
      [6, 8],
      [6, 8],
      [3, 8],
      [3, 0],
      [1, 0],
    ]);
    await expect(limiter.restore(ada, 'fixed', [{ count: 0.5, freeIn: 1 }])).rejects.toThrow(RangeError);
  });

  it("lets the sandbox draw on production's counter, unless it has a limit of its own", async () => {
    const limiter = limiterWith({
      together: perWorkspace(9, 60, { includesSandbox: true }),
      apart: perWorkspace(9, 60, { includesSandbox: true, sandboxLimit: 5 }),
    });
    await limiter.consume({ ...bob, sandbox: true });
    expect(await usedBy(limiter, ada)).toEqual([1, 0]);
  });

  it('resets one policy or those of every plan, for that caller alone, in every process', async () => {
    const policies = { own: perKey(1, 60), month: perKey(9, 'month'), shared: perWorkspace(9, 60) };
    const plans = { basic: { policies }, pro: { policies: { extra: perKey(9, 60) } } };
    const [one, other] = [0, 1].map(() => world.limiter(plans, { prefix: 'reset' }));
    const onPro = { ...ada, plan: 'pro' };
    for (const caller of [ada, bob, onPro]) await one.consume(caller);
    expect((await other.consume(ada)).outcome).toBe('limited');

    const started = Date.now();
    await one.reset(ada, 'own');
    world.pass((Date.now() - started) * 1000);
    expect((await other.consume(ada)).outcome).toBe('admitted');
    expect(await usedBy(one, ada)).toEqual([1, 2, 3]);
    await one.reset(ada);
    expect([await usedBy(one, ada), await usedBy(one, onPro), await usedBy(one, bob)]).toEqual([
      [0, 0, 0],
      [0],
      [1, 1, 0],
    ]);
    await expect(one.reset(ada, 'onw')).rejects.toThrow(/"onw" is not one of: own, month/);
  });

  it('keeps the old plans if they were changed in place into faulty ones', async () => {
    const plans = { basic: { policies: { p: perKey(2, 60) } } };
    const limiter = world.limiter(plans);
    plans.basic.policies.p.limit = -1;
    expect(() => limiter.setPlans(plans)).toThrow(/basic.policies.p.limit/);
    expect(await admitted(5, () => limiter.consume(ada))).toBe(2);
  });

  it('charges each category its own policies and cost, in whatever order they come', async () => {
    const policies = { a: perKey(99, 60, { categories: ['a'] }), b: perKey(99, 60, { categories: ['b'] }) };
    const limiter = limiterWith({ ...policies, all: perKey(99, 60) }, { categories: ['a', 'b'] });
    for (const [category, cost] of [
      ['a', 1],
      [undefined, 1],
      ['b', 2],
      ['a', 4],
      ['b', 2],
      ['a', 1],
      [undefined, 1],
    ])
      await limiter.consume(ada, category, cost);
    expect(await usedBy(limiter, ada)).toEqual([6, 4, 12]);
  });

  it('takes new plans while running, keeps usage, and keeps the old ones if the new are faulty', async () => {
    const plans = { basic: { policies: { p: perKey(2, 60) } } };
    const limiter = world.limiter(plans);
    expect(await admitted(5, () => limiter.consume(ada))).toBe(2);
    plans.basic.policies.p.limit = 3;
    limiter.setPlans(plans);
    expect(await admitted(5, () => limiter.consume(ada))).toBe(1);
    expect(() => limiter.setPlans({ basic: { policies: { p: perKey(-1, 60) } } })).toThrow(/basic.policies.p.limit/);
    expect((await limiter.consume(bob)).usage[0].remaining).toBe(2);
    limiter.setPlans({ pro: plans.basic });
    expect(() => limiter.consume(ada)).toThrow(/"basic" is not one of: pro/);
  });

  describe('with a block', () => {
    const options = {
      block: { after: 5, within: 60, for: 30 },
      categories: ['data', 'other', 'billing'],
      essentialCategories: ['billing'],
    };
    const policies = (window) => ({ p: perKey(1, window, { categories: ['data'] }), shared: perWorkspace(3, 1) });

    /** Refusals are tallied on a real timer. */
    async function send(limiter, count, caller = ada, category = 'data') {
      await times(count, () => limiter.consume(caller, category));
      await sleep(400);
      await limiter.usage(caller);
      await limiter.usage(caller);
      world.pass(SECOND);
    }

    it('shuts out the key alone, everywhere but the essential categories, for a time that does not grow', async () => {
      const limiter = limiterWith(policies(10), options);
      await send(limiter, 5);
      expect((await limiter.consume(ada, 'other')).outcome).toBe('admitted');
      await send(limiter, 1);
      expect(await limiter.consume(ada, 'other')).toMatchObject({ outcome: 'blocked', cause: { resetIn: 29 } });
      expect((await limiter.consume(ada, 'billing')).outcome).toBe('admitted');
      expect((await limiter.consume(bob, 'data')).outcome).toBe('admitted');

      await send(limiter, 50);
      world.pass(27 * SECOND);
      expect(await limiter.consume(ada, 'data')).toMatchObject({ outcome: 'blocked', cause: { resetIn: 1 } });
      world.pass(SECOND);
      expect((await limiter.consume(ada, 'data')).outcome).toBe('admitted');
    });

    it('gives a wait that covers the policy too, and is lifted by new terms', async () => {
      const limiter = limiterWith(policies(100), options);
      await send(limiter, 6);
      expect(await limiter.consume(ada, 'data')).toMatchObject({ outcome: 'blocked', cause: { resetIn: 99 } });
      expect((await limiter.consume({ ...ada, revision: 1 }, 'data')).outcome).toBe('limited');
      expect((await limiter.consume({ ...ada, overrides: { p: { limit: 2 } } }, 'data')).outcome).toBe('admitted');
    });

    it('is lifted by a reset, with the refusals that led to it', async () => {
      const limiter = limiterWith(policies(100), options);
      await send(limiter, 6);
      await limiter.reset(ada, 'shared');
      expect((await limiter.consume(ada, 'other')).outcome).toBe('admitted');
      await send(limiter, 4);
      expect((await limiter.consume(ada, 'other')).outcome).toBe('admitted');
    });

    it("does not count the workspace's refusals against a key", async () => {
      const limiter = limiterWith(policies(10), options);
      await send(limiter, 50, ada, 'other');
      expect((await limiter.consume(ada, 'other')).outcome).toBe('admitted');
    });
  });
});
