import { setTimeout as sleep } from 'node:timers/promises';
import {
  dataOf,
  describeMode,
  eventually,
  OPERATIONS,
  Receiver,
  SCOPES,
  SessionClient,
  sql,
  times,
  useServer,
  useStripe,
} from '@ropeline/testing';
import fc from 'fast-check';

const monthly = (limit) => ({ monthly: { scope: 'workspace', limit, window: 'month' } });
const plans = {
  default_plan: 'free',
  plans: {
    free: { self_serve: true, max_leads: 2, policies: monthly(5) },
    pro: { stripe_price: 'price_pro', former_stripe_prices: ['price_old'], policies: monthly(1_000) },
    scale: { stripe_price: 'price_scale', policies: monthly(10_000) },
    enterprise: { policies: {} },
  },
};

describeMode('postgres')('billing, over two processes', () => {
  const env = { ROPELINE_WEBHOOK_ALLOW_HOSTS: '127.0.0.1' };
  const stripe = useStripe(env);
  const { ledger } = stripe;
  const running = useServer('postgres', { plans, env });
  let other;
  beforeAll(async () => (other = await running.installation.serve()));
  afterEach(() => Object.assign(stripe, { isAway: false, beforeReply: () => undefined }));

  const checkout = async (api, plan = 'pro') => (await dataOf(api.post('/v1/billing/checkout', { plan }))).url;
  const billingOf = (api) => dataOf(api.get('/v1/billing'));
  const becomes = (api, state) => eventually(async () => expect(await billingOf(api)).toMatchObject(state), 40_000);
  const patch = (api, change) => running.server.operator.patch(`/v1/admin/workspaces/${api.id}`, change).expect(200);
  const problemOf = async (api) =>
    (await dataOf(running.server.operator.get('/v1/admin/billing'))).problems.find(
      ({ workspace_id }) => workspace_id === api.id,
    )?.message;
  const eventsOf = (api) =>
    stripe.events.filter((event) => stripe.customersOf(api.id).some((id) => event.includes(`"${id}"`)));

  /** A workspace that has been through Checkout. `comeBack` is its return from Stripe, after which its plan is settled. */
  async function buyer(payment?, plan?) {
    const api = await running.server.workspace();
    return Object.assign(api, await buy(api, payment, plan));
  }

  async function buy(api, payment?, plan?) {
    const url = await checkout(api, plan);
    const subscription = stripe.pay(url, payment);
    async function comeBack() {
      const { pathname } = new URL(stripe.checkoutAt(url).params.success_url);
      await running.server.anonymous
        .get(pathname)
        .expect(303)
        .expect('Location', `${running.server.url}/#/billing?workspace=${api.id}`);
      return billingOf(api);
    }
    await comeBack();
    return { subscription, comeBack };
  }

  it('passes the very next request after a payment, in every process, with no event, and keeps what was used', async () => {
    const api = await running.server.workspace();
    for (let count = 0; count < 5; count++) await api.at(other).get('/v1/leads').expect(200);
    const refusal = await api.at(other).get('/v1/leads').expect(429);
    expect(refusal.body.details.upgrade_url).toBe(`${other.url}/#/plans?workspace=${api.id}`);
    expect((await api.put('/v1/plan', { plan: 'pro' }).expect(402)).body.code).toBe('PAYMENT_REQUIRED');

    const { subscription } = await buy(api);
    await api
      .at(other)
      .get('/v1/leads')
      .expect(200)
      .expect('X-RateLimit-Limit', '1000')
      .expect('X-RateLimit-Used', '6');
    const [quota] = (await dataOf(api.get('/v1/status'))).rate_limits;
    expect(quota.reset_time - quota.window_size).toBe(subscription.anchor);
    expect(await billingOf(api)).toMatchObject({
      plan: 'pro',
      status: 'active',
      period_end: new Date((subscription.periodStart + 30 * 86_400) * 1000).toISOString(),
      cancel_at: null,
    });
    expect(await api.all('/v1/audit-events')).toContainEqual(
      expect.objectContaining({ action: 'plan.changed', actor: { type: 'billing', id: null, name: null } }),
    );
    expect((await api.put('/v1/plan', { plan: 'free' }).expect(403)).body.message).toMatch(/cancelling/);
  });

  it('gives no plan before it is paid or in trial', async () => {
    const [unconfirmed, debit, trial] = await Promise.all([buyer('unconfirmed'), buyer('debit'), buyer('trial')]);
    expect(await billingOf(unconfirmed)).toMatchObject({ plan: 'free', status: 'incomplete' });
    expect(await billingOf(debit)).toMatchObject({ plan: 'free', status: 'active' });
    expect(await billingOf(trial)).toMatchObject({ plan: 'pro', status: 'trialing' });
    // A second Checkout would be a second subscription.
    expect(await checkout(unconfirmed, 'scale')).toContain('/portal/');

    ledger.update(debit.subscription, { status: 'past_due' });
    expect(await debit.comeBack()).toMatchObject({ plan: 'free', grace_ends_at: null });
    ledger.payWhatIsOwed(debit.subscription);
    expect(await debit.comeBack()).toMatchObject({ plan: 'pro' });

    ledger.changePrice(debit.subscription, 'price_scale', false);
    expect(await debit.comeBack()).toMatchObject({ plan: 'pro', status: 'past_due' });
    ledger.payWhatIsOwed(debit.subscription);
    expect(await debit.comeBack()).toMatchObject({ plan: 'scale' });
  });

  it('gives no plan for a change of price that only credit for unpaid time has settled', async () => {
    const [debit, card] = await Promise.all([buyer('debit', 'scale'), buyer('card', 'scale')]);
    for (const { subscription } of [debit, card])
      ledger.changePrice(subscription, 'price_pro', true, { isCovered: true });
    expect([(await debit.comeBack()).plan, (await card.comeBack()).plan]).toEqual(['free', 'pro']);
    ledger.payWhatIsOwed(debit.subscription);
    expect(await debit.comeBack()).toMatchObject({ plan: 'pro' });
  });

  it('keeps a plan for the time that was paid for, though an upgrade stays unpaid', async () => {
    const api = await buyer();
    ledger.changePrice(api.subscription, 'price_scale', false);
    api.subscription.invoices[0].created -= 10 * 86_400;
    const { plan, period_end, grace_ends_at } = await api.comeBack();
    expect([plan, Date.parse(grace_ends_at) - Date.parse(period_end)]).toEqual(['pro', 3 * 86_400_000]);
    ledger.endPeriod(api.subscription, { isPaid: false, daysAgo: 4 });
    expect(await api.comeBack()).toMatchObject({ plan: 'free' });
  });

  it('offers no change of price while a payment is owed, or within one plan', async () => {
    const [debit, loyal] = await Promise.all([buyer('debit'), buyer()]);
    ledger.changePrice(loyal.subscription, 'price_old');
    const pageAt = async (url) => (await fetch(url)).text();
    expect(await pageAt(await checkout(debit, 'scale'))).toContain('price_pro is active');
    expect(await pageAt(await checkout(loyal, 'pro'))).toContain('price_old is active');
    expect(await pageAt(await checkout(loyal, 'scale'))).toContain('Change from price_old to price_scale');
  });

  it("lets go of a customer that Stripe has lost, but of a subscriber only at the operator's word", async () => {
    const [former, paying] = await Promise.all([buyer(), buyer()]);
    ledger.end(former.subscription);
    await former.comeBack();
    for (const api of [former, paying]) {
      const [lost] = stripe.customersOf(api.id);
      ledger.customers.splice(
        ledger.customers.findIndex(({ id }) => id === lost),
        1,
      );
    }
    expect(await former.comeBack()).toMatchObject({ plan: 'free', status: null });
    expect(await paying.comeBack()).toMatchObject({ plan: 'pro', status: 'active' });
    await eventually(async () => expect(await problemOf(paying)).toMatch(/No such customer/));
    expect(await problemOf(former)).toBeUndefined();
    await paying.post('/v1/billing/checkout', { plan: 'scale' }).expect(503);

    await patch(paying, { plan: 'free' });
    await becomes(paying, { plan: 'free', status: null });
    expect(await problemOf(paying)).toBeUndefined();
    await buy(paying);
    expect(await billingOf(paying)).toMatchObject({ plan: 'pro' });
  });

  it("sends a subscriber to the Portal's confirmation, sees a cancellation there, and deletes nothing at its end", async () => {
    const api = await buyer();
    await times(3, (index) => api.post('/v1/leads', { name: `Lead ${index}` }).expect(201));
    const confirmed = await fetch(await checkout(api, 'scale'), {
      method: 'POST',
      body: 'press=Confirm',
      redirect: 'manual',
    });
    expect(confirmed.headers.get('location')).toContain('/billing/return/');
    expect(await api.comeBack()).toMatchObject({ plan: 'scale' });
    expect(stripe.subscriptionsOf(api.id)).toHaveLength(1);

    ledger.cancelAtPeriodEnd(api.subscription);
    const cancelled = await api.comeBack();
    expect(cancelled).toMatchObject({ plan: 'scale', cancel_at: cancelled.period_end });
    ledger.endPeriod(api.subscription);
    expect(await api.comeBack()).toMatchObject({
      plan: 'free',
      status: 'canceled',
      caps: [{ cap: 'max_leads', limit: 2, used: 3 }],
    });
    expect(await api.all('/v1/leads')).toHaveLength(3);

    await buy(api);
    expect([(await billingOf(api)).plan, stripe.customersOf(api.id).length]).toEqual(['pro', 1]);
  });

  it('keeps the plan for the days of grace after a failed payment, and then ends it with no event', async () => {
    const api = await buyer();
    ledger.endPeriod(api.subscription, { isPaid: false, daysAgo: 3 - 6 / 86_400 });
    expect(await api.comeBack()).toMatchObject({ plan: 'pro', status: 'past_due' });
    // Another unpaid month starts no new grace.
    ledger.endPeriod(api.subscription, { isPaid: false });
    await becomes(api, { plan: 'free', status: 'past_due' });
    ledger.payWhatIsOwed(api.subscription);
    expect(await api.comeBack()).toMatchObject({ plan: 'pro', grace_ends_at: null });
  });

  it('downgrades nobody for an unknown price or status, and tells the operator', async () => {
    const api = await buyer();
    ledger.changePrice(api.subscription, 'price_mystery');
    expect(await api.comeBack()).toMatchObject({ plan: 'pro' });
    expect(await problemOf(api)).toMatch(/price_mystery, which no plan has/);
    expect(running.server.process.output + other.process.output).toMatch(/"level":"error".*price_mystery/);

    ledger.changePrice(api.subscription, 'price_old');
    expect([(await api.comeBack()).plan, await problemOf(api)]).toEqual(['pro', undefined]);
    ledger.update(api.subscription, { status: 'hibernating' });
    expect([(await api.comeBack()).plan, await problemOf(api)]).toEqual([
      'pro',
      expect.stringContaining('hibernating'),
    ]);
    ledger.end(api.subscription);
    expect([(await api.comeBack()).plan, await problemOf(api)]).toEqual(['free', undefined]);
  });

  it('downgrades nobody while Stripe is away, tells the operator, and catches up', async () => {
    const api = await buyer();
    stripe.isAway = true;
    ledger.changePrice(api.subscription, 'price_scale');
    expect(await api.comeBack()).toMatchObject({ plan: 'pro' });
    await eventually(async () => expect(await problemOf(api)).toMatch(/Stripe is away/));
    expect((await api.post('/v1/billing/portal').expect(503)).body.message).toMatch(/Nothing was charged/);
    stripe.isAway = false;
    await becomes(api, { plan: 'scale' });
    expect(await problemOf(api)).toBeUndefined();
  });

  it('answers every request but checkout and portal while Stripe hangs', async () => {
    const api = await buyer();
    let release;
    const hanging = new Promise((resolve) => (release = resolve));
    stripe.beforeReply = () => hanging;
    expect(await stripe.deliver(eventsOf(api)[0], other)).toBe(200);
    for (const path of ['/v1/billing', '/v1/status', '/v1/leads', '/pricing'])
      await api.get(path).timeout(8_000).expect(200);
    const [, pro] = (await dataOf(api.get('/v1/plans').timeout(8_000))).plans;
    expect(pro.price).toEqual({
      amount: 2_900,
      currency: 'usd',
      interval: 'month',
      interval_count: 1,
      label: '$29 a month',
    });
    await patch(api, { plan: 'enterprise' }).timeout(8_000);
    release();
  });

  it('never overwrites a plan that the operator granted', async () => {
    const api = await buyer();
    await patch(api, { plan: 'scale' });
    expect(await api.comeBack()).toMatchObject({ plan: 'scale', granted: true, status: 'active' });
    await api.post('/v1/billing/checkout', { plan: 'pro' }).expect(403);
    // The default plan hands it back.
    await patch(api, { plan: 'free' });
    await becomes(api, { plan: 'pro', granted: false });

    await patch(api, { plan: 'scale' });
    ledger.changePrice(api.subscription, 'price_scale');
    await api.comeBack();
    ledger.end(api.subscription);
    expect(await api.comeBack()).toMatchObject({ plan: 'scale', status: 'canceled' });
    await patch(api, { plan: 'pro' });
    expect(await api.comeBack()).toMatchObject({ plan: 'pro', granted: true });
  });

  it('ends a Checkout that a grant has made pointless', async () => {
    const api = await running.server.workspace();
    const url = await checkout(api);
    await patch(api, { plan: 'enterprise' });
    await eventually(() => expect(stripe.checkoutAt(url).status).toBe('expired'));
  });

  it('ends the subscription and the open Checkout of a deleted workspace, even if Stripe is away just then', async () => {
    const [paying, browsing] = [await buyer(), await running.server.workspace()];
    const url = await checkout(browsing);
    stripe.isAway = true;
    await Promise.all(
      [paying, browsing].map(({ id }) => running.server.operator.delete(`/v1/admin/workspaces/${id}`).expect(200)),
    );
    await eventually(async () => expect(await problemOf(paying)).toMatch(/away/));
    stripe.isAway = false;
    await eventually(
      () => expect([paying.subscription.status, stripe.checkoutAt(url).status]).toEqual(['canceled', 'expired']),
      45_000,
    );
  });

  it('lets only owners and production keys with account:write spend', async () => {
    const api = await buyer();
    for (const grant of [
      { environment: 'sandbox', scopes: SCOPES },
      { scopes: SCOPES.filter((scope) => scope !== 'account:write') },
    ]) {
      const key = api.withKey((await dataOf(api.post('/v1/keys', { name: 'Other', ...grant }))).secret);
      await key.post('/v1/billing/checkout', { plan: 'scale' }).expect(403);
      await key.post('/v1/billing/portal').expect(403);
    }
    for (const [role, status] of [
      ['viewer', 403],
      ['member', 403],
      ['owner', 200],
    ]) {
      const person = await SessionClient.join(api, role);
      await person.post('/v1/billing/checkout', { plan: 'scale' }).expect(status);
      await person.post('/v1/billing/portal').expect(status);
      await person.with({ 'X-Ropeline-Environment': 'sandbox' }).post('/v1/billing/portal').expect(403);
    }
    const newcomer = await running.server.workspace();
    await newcomer.post('/v1/billing/portal').expect(409);
    for (const plan of ['free', 'enterprise', 'gold'])
      await newcomer.post('/v1/billing/checkout', { plan }).expect(400);
    expect(stripe.customersOf(newcomer.id)).toEqual([]);
    const { example } = OPERATIONS.find(({ id }) => id === 'billing.checkout').requestBody.content['application/json'];
    await newcomer.post('/v1/billing/checkout', example).expect(200);
  });

  it('makes one customer though the reply is lost, and another only if Stripe has lost that one', async () => {
    const api = await running.server.workspace();
    stripe.beforeReply = (call) => (call === 'POST /v1/customers' ? Promise.reject(new Error('Lost')) : undefined);
    await api.post('/v1/billing/checkout', { plan: 'pro' }).expect(503);
    stripe.beforeReply = () => undefined;
    expect(await checkout(api)).toBe(await checkout(api.at(other)));
    const [first, ...others] = stripe.customersOf(api.id);
    expect(others).toEqual([]);

    ledger.customers.splice(
      ledger.customers.findIndex(({ id }) => id === first),
      1,
    );
    await buy(api);
    expect((await billingOf(api)).plan).toBe('pro');
  });

  it('believes no event: it checks the signature, and then asks Stripe', async () => {
    const api = await buyer('unconfirmed');
    const [event] = eventsOf(api);
    expect(await stripe.deliver(event, other, { secret: 'whsec_wrong' })).toBe(400);
    expect(await stripe.deliver(event, other, { timestamp: Math.floor(Date.now() / 1000) - 3_600 })).toBe(400);
    await other.anonymous.post('/v1/billing/stripe', event).expect(400);
    await other.anonymous.post('/v1/billing/stripe').expect(400);
    expect(await stripe.deliver('{"type":"ping"}', other)).toBe(200);
    expect(await stripe.deliver(event.replace('incomplete', 'active'), other)).toBe(200);
    expect(await api.comeBack()).toMatchObject({ plan: 'free' });
  });

  it('acts on an event at once, long after the last visit', async () => {
    const api = await buyer();

    const url = running.installation.env.DATABASE_URL;
    await sql(
      url,
      `UPDATE billing_accounts SET visited_at = now() - interval '9 days' WHERE workspace_id = '${api.id}'`,
    );
    await api.comeBack();
    const isPutOff = `SELECT FROM jobs WHERE id = 'billing_${api.id}' AND run_at > now() + interval '1 hour'`;
    await eventually(async () => expect(await sql(url, isPutOff)).toHaveLength(1));
    ledger.end(api.subscription);
    await stripe.deliver(eventsOf(api).at(-1), other);
    await becomes(api, { plan: 'free' });
  });

  /** What can happen at Stripe, each with the plan that it leaves, given the one that was last paid for. */
  const STEPS = {
    upgrade: (subscription) => (ledger.changePrice(subscription, 'price_scale'), 'scale'),
    downgrade: (subscription) => (ledger.changePrice(subscription, 'price_pro'), 'pro'),
    renew: (subscription, plan) => (ledger.endPeriod(subscription), plan),
    failAndMend: (subscription, plan) => (
      ledger.endPeriod(subscription, { isPaid: false }),
      ledger.payWhatIsOwed(subscription),
      plan
    ),
  };
  const ENDINGS = {
    none: (_, plan) => plan,
    inGrace: (subscription, plan) => (ledger.endPeriod(subscription, { isPaid: false, daysAgo: 1 }), plan),
    pastGrace: (subscription) => (ledger.endPeriod(subscription, { isPaid: false, daysAgo: 4 }), 'free'),
    cancelling: (subscription, plan) => (ledger.cancelAtPeriodEnd(subscription), plan),
    ended: (subscription) => (ledger.cancelAtPeriodEnd(subscription), ledger.endPeriod(subscription), 'free'),
  };

  it('ends in the same plan, customer, subscription and plan.changed, whatever becomes of the events', async () => {
    // Picking events at random reorders, repeats and drops them.
    const deliveries = fc.array(fc.record({ pick: fc.nat(), atOther: fc.boolean(), afterMs: fc.nat(400) }), {
      maxLength: 10,
    });
    const stories = fc.sample(
      fc.record({
        wanted: fc.array(fc.constantFrom('pro', 'scale'), { minLength: 2, maxLength: 4 }),
        steps: fc.array(fc.constantFrom(...Object.keys(STEPS)), { maxLength: 4 }),
        ending: fc.constantFrom(...Object.keys(ENDINGS)),
        deliveries: fc.tuple(deliveries, deliveries, deliveries),
      }),
      { seed: 19, numRuns: 16 },
    );
    const delays = fc.sample(fc.nat(300), { seed: 19, numRuns: 97 });
    stripe.beforeReply = () => sleep(delays[stripe.calls.length % delays.length]);
    const receiver = await Receiver.start();

    async function play({ wanted, steps, ending, deliveries: [first, stale, last] }) {
      const api = await running.server.workspace();
      const webhook = await dataOf(api.post('/v1/webhooks', { url: receiver.url, events: ['plan.changed'] }));
      const deliver = (picks) => {
        const events = eventsOf(api);
        const send = async ({ pick, atOther, afterMs }) => {
          await sleep(afterMs);
          expect(await stripe.deliver(events[pick % events.length], atOther ? other : running.server)).toBe(200);
        };
        return Promise.all(picks.map(send));
      };

      // Each tab pays as soon as it has its page.
      await times(wanted.length, async (index) => {
        const url = await checkout(index % 2 ? api.at(other) : api, wanted[index]);
        if (url.includes('/checkout/')) stripe.pay(url);
      });
      const [subscription, ...duplicates] = stripe.subscriptionsOf(api.id);
      expect([stripe.customersOf(api.id).length, duplicates]).toEqual([1, []]);
      const bought = subscription.price.replace('price_', '');
      await deliver(first);
      await becomes(api, { plan: bought });

      // Reads that these set off are out of date by the time they are answered.
      await deliver(stale);
      const plan = ENDINGS[ending](
        subscription,
        steps.reduce((paid, step) => STEPS[step](subscription, paid), bought),
      );
      await deliver(last);
      await becomes(api, { plan, status: subscription.status });
      return { api, webhook, plan, changes: plan === bought ? 1 : 2 };
    }

    try {
      const played = await Promise.all(stories.map(play));
      // Time for a late answer to do harm.
      await sleep(2_000);
      for (const { api, webhook, plan, changes } of played) {
        expect((await dataOf(api.at(other).get('/v1/status'))).plan).toBe(plan);
        expect(await api.all(`/v1/webhooks/${webhook.id}/deliveries`)).toHaveLength(changes);
      }
    } finally {
      await receiver.stop();
    }
  }, 120_000);

  it('checks the key, prices, Portal and webhook from the command line', async () => {
    async function check() {
      const command = running.installation.run(['billing', 'check'], { ROPELINE_BASE_URL: running.server.url });
      return [
        await command.exited,
        command.output
          .split('\n')
          .filter((line) => line.startsWith('FAULT'))
          .join('\n'),
      ];
    }
    const { prices } = stripe;
    Object.assign(stripe, { prices: { price_pro: 2_900 }, prorationBehavior: 'create_prorations' });
    await stripe.deliver('{}', running.server, { secret: 'whsec_wrong' });
    const [code, faults] = await check();
    expect(code).toBe(1);
    for (const fault of [
      /No such price: 'price_scale'/,
      /switch to: price_scale.*prorations/,
      /No enabled endpoint/,
      /does not fit STRIPE_WEBHOOK_SECRET/,
    ])
      expect(faults).toMatch(fault);

    Object.assign(stripe, { prices, prorationBehavior: 'always_invoice' });
    stripe.deliverTo(running.server);
    await stripe.deliver('{}', running.server);
    await eventually(async () => expect(await check()).toEqual([0, '']), 40_000);
  });
});
