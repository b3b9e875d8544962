import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dataOf, describeMode, Installation, OPERATIONS, scratchFolder, times, useServer } from '@ropeline/testing';

const hourly = (limit) => ({ self_serve: true, policies: { hourly: { scope: 'key', limit, window: 3_600 } } });
const catalogueOf = (plans = {}) => ({ default_plan: 'basic', plans: { basic: hourly(10), ...plans } });

describeMode('postgres')('a catalogue that changes while two processes run', () => {
  const running = useServer('postgres', { plans: catalogueOf() });
  let other;
  beforeAll(async () => (other = await running.installation.serve()));
  const apply = (catalogue) => running.server.operator.put('/v1/admin/plans', catalogue);
  const remove = ({ id }) => running.server.operator.delete(`/v1/admin/workspaces/${id}`).expect(200);

  it('holds in each by the time of the reply, even in one that was frozen, and keeps what was used', async () => {
    const api = await other.workspace();
    await api.get('/v1/leads').expect('X-RateLimit-Limit', '10');
    await apply(catalogueOf({ basic: hourly(20) })).expect(200);
    await api.get('/v1/leads').expect('X-RateLimit-Limit', '20').expect('X-RateLimit-Used', '2');

    other.process.signal('SIGSTOP');
    await apply({
      ...catalogueOf({ basic: hourly(2), more: hourly(3) }),
      upgrade_url: 'https://example.com/pricing',
    }).expect(200);
    const reply = api.get('/v1/leads').expect(429).then();
    other.process.signal('SIGCONT');
    expect((await reply).body.details.upgrade_url).toBe('https://example.com/pricing');
  });

  it('refuses one that drops a plan in use, and never loses that race', async () => {
    await apply(catalogueOf({ gold: hourly(5) })).expect(200);
    const holder = await other.workspace('gold');
    expect((await apply(catalogueOf()).expect(409)).body.message).toMatch(/"gold" \(workspaces: 1\)/);
    await holder.get('/v1/leads').expect('X-RateLimit-Limit', '5');
    await remove(holder);

    const [dropping, made] = await Promise.all([
      apply(catalogueOf()),
      times(8, () => other.operator.post('/v1/admin/workspaces', { name: 'Racer', plan: 'gold' })),
    ]);
    const onGold = made.filter(({ ok }) => ok);
    expect(dropping.ok).toBe(onGold.length === 0);
    await Promise.all(onGold.map(({ body }) => remove(body.data)));
  });

  it.each([
    [{ default_plan: 'missing', plans: { basic: hourly(1) } }, 'default_plan'],
    [catalogueOf({ basic: { ...hourly(1), stripe_price: 'price_1' } }), 'default_plan'],
    [
      catalogueOf({ a: { ...hourly(1), stripe_price: 'price_1' }, b: { ...hourly(1), stripe_price: 'price_1' } }),
      'plans.b.stripe_price',
    ],
    [catalogueOf({ basic: hourly(-1) }), 'plans.basic.policies.hourly.limit'],
    [catalogueOf({ basic: { ...hourly(1), max_members: 0 } }), 'plans.basic.max_members'],
    [{ ...catalogueOf(), upgrade_url: 'javascript:alert(1)' }, 'upgrade_url'],
  ])('refuses %j, naming %s', async (catalogue, path) => {
    expect((await apply(catalogue).expect(400)).body.details.fields[0].path).toBe(path);
  });

  it('is applied by the command, which names the line of a fault', async () => {
    const file = join(scratchFolder(), 'plans.yaml');
    const command = (limit) => {
      writeFileSync(
        file,
        `default_plan: basic\nplans:\n  basic:\n    policies:\n      hourly: { scope: key, limit: ${limit}, window: 3600 }\n`,
      );
      return running.installation.run(['plans', 'apply', file], { ROPELINE_BASE_URL: running.server.url });
    };
    const faulty = command('lots');
    expect([await faulty.exited, faulty.stderr]).toEqual([1, expect.stringContaining('line 5')]);
    await command(77).succeeded();
    await (await other.workspace()).get('/v1/leads').expect('X-RateLimit-Limit', '77');
  });

  it('outlives a restart, unless that finds the file changed, and then the process that did not restart serves the new plan', async () => {
    await apply(catalogueOf({ basic: hourly(33) })).expect(200);
    await other.process.stop();
    other = await running.installation.serve();
    await (await other.workspace()).get('/v1/leads').expect('X-RateLimit-Limit', '33');

    await other.process.stop();
    writeFileSync(running.installation.env.ROPELINE_PLANS, JSON.stringify(catalogueOf({ added: hourly(44) })));
    other = await running.installation.serve();
    await (
      await other.workspace('added')
    )
      .at(running.server)
      .get('/v1/leads')
      .expect(200)
      .expect('X-RateLimit-Limit', '44');
  });
});

it('without billing, sells nothing and shows no prices, and an applied catalogue outlives a restart', async () => {
  const installation = await Installation.create('embedded');
  try {
    const server = await installation.serve();
    const api = await server.workspace();
    expect(await dataOf(api.get('/v1/billing'))).toMatchObject({
      enabled: false,
      plan: 'starter',
      status: null,
      caps: [],
    });
    await api.post('/v1/billing/checkout', { plan: 'pro' }).expect(409);
    await server.anonymous.post('/v1/billing/stripe', {}).expect(404);
    await server.anonymous.get('/pricing').expect(404);

    const { example } = OPERATIONS.find(({ id }) => id === 'admin.plans.apply').requestBody.content['application/json'];
    await server.operator.put('/v1/admin/plans', example).expect(200);
    await server.process.stop();
    await api
      .at(await installation.serve())
      .get('/v1/leads')
      .expect('X-RateLimit-Limit', '50000');
  } finally {
    await installation.destroy();
  }
});
