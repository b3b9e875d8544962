import { dataOf, describeWith, eventually, Installation, sql, times, useMailpit, useServer } from '@ropeline/testing';

const plans = {
  default_plan: 'free',
  plans: {
    free: { max_subscribers: 10, max_members: 3, policies: {} },
    metered: { policies: { monthly: { scope: 'workspace', limit: 10, window: 'month' } } },
    few_mails: { max_mails: 5, policies: {} },
    more_mails: { max_mails: 8, policies: {} },
  },
};

let serial = 0;
const someone = () => `person${++serial}@example.com`;

describeWith(
  'mailpit',
  'initdb',
  'redis-server',
)('caps that concern people and mail', () => {
  const smtp = useMailpit();
  const running = useServer('postgres', { plans, env: smtp.env });
  let other;
  beforeAll(async () => (other = await running.installation.serve()));
  const database = (text) => sql(running.installation.env.DATABASE_URL, text);

  /** A workspace with an owner, who has had their invitation, and a waitlist. */
  async function launch(plan?) {
    const api = await running.server.workspace(plan);
    const owner = someone();
    await api.post('/v1/members', { email: owner, role: 'owner' }).expect(201);
    await smtp.mailpit.waitFor(owner);
    const { key } = await dataOf(api.post('/v1/waitlists', { name: 'Launch' }));
    const signUp = (count) =>
      times(count, (index) =>
        (index % 2 ? api.at(other) : api).post(`/v1/waitlist/${key}/sign-up`, { email: someone() }),
      );
    return { api, owner, signUp };
  }

  it('holds members to the cap under invitations at once, and lets the operator past it', async () => {
    const api = await running.server.workspace();
    const replies = await times(10, (index) =>
      (index % 2 ? api.at(other) : api).post('/v1/members', { email: someone(), role: 'viewer' }),
    );
    expect(replies.filter(({ ok }) => ok)).toHaveLength(3);
    expect(replies.find(({ ok }) => !ok).body).toMatchObject({
      code: 'PLAN_LIMIT_REACHED',
      details: { cap: 'max_members', limit: 3 },
    });
    await other.operator
      .post(`/v1/admin/workspaces/${api.id}/members`, { email: someone(), role: 'owner' })
      .expect(201);
    expect((await dataOf(api.get('/v1/billing'))).caps).toContainEqual({ cap: 'max_members', limit: 3, used: 4 });
  });

  it('warns the owner before a waitlist is full, and once when it is', async () => {
    const { api, owner, signUp } = await launch();
    await signUp(8);
    const warning = await smtp.mailpit.waitFor(owner, 2);
    expect(warning.subject).toBe("Test: you have used 80% of your plan's 10 subscribers");
    expect(warning.links[0]).toContain(`/#/billing?workspace=${api.id}`);
    await signUp(5);
    expect((await smtp.mailpit.waitFor(owner, 3)).subject).toContain("all of your plan's 10 subscribers");

    await signUp(2);
    await eventually(async () => expect(await database(`SELECT FROM jobs WHERE type = 'caps.warn'`)).toEqual([]));
    expect((await api.all('/v1/mails')).filter(({ kind }) => kind === 'cap_warning')).toHaveLength(2);
  });

  it("tells the owner at 80% and 100% of a month's quota", async () => {
    const { api, owner } = await launch('metered');
    await times(7, () => api.get('/v1/leads').expect(200));
    expect((await smtp.mailpit.waitFor(owner, 2)).text).toMatch(/80% of its 10 requests per month/);
    await times(2, () => api.at(other).get('/v1/leads').expect(200));
    expect((await smtp.mailpit.waitFor(owner, 3)).text).toMatch(/all of its 10 requests per month/);
  });

  it("sends exactly a month's mails, and the rest after an upgrade, which keeps the count, or in the next month", async () => {
    const { api, owner, signUp } = await launch('few_mails');
    const sent = (count) =>
      eventually(async () => {
        const welcomes = (await api.all('/v1/mails')).filter(({ kind }) => kind === 'welcome');
        const waiting = welcomes.filter(({ error }) => /used up/.test(error));
        expect([welcomes.filter(({ state }) => state === 'sent').length, waiting.length]).toEqual([count, 12 - count]);
        expect(
          await database(`SELECT FROM jobs WHERE id LIKE 'mail%' AND run_at < now() + interval '4 minutes'`),
        ).toEqual([]);
      });
    const skipTheWait = () => database(`UPDATE jobs SET run_at = now() WHERE id LIKE 'mail%'`);

    await signUp(12);
    await sent(5);
    await eventually(async () =>
      expect((await smtp.mailpit.mailsTo(owner)).map(({ subject }) => subject).join()).toContain(
        "all of your plan's 5 mails a month",
      ),
    );

    await other.operator.patch(`/v1/admin/workspaces/${api.id}`, { plan: 'more_mails' }).expect(200);
    await database(`UPDATE workspaces SET period_start = '2020-01-31T23:59:59Z' WHERE id = '${api.id}'`);
    await skipTheWait();
    await sent(8);
    const now = new Date();
    const [{ resets_at }] = await database(`SELECT resets_at FROM monthly_mail_counts WHERE mails = 8`);
    expect(resets_at.getTime()).toBe(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() + 1) - 1_000);

    await database('UPDATE monthly_mail_counts SET resets_at = now()');
    await skipTheWait();
    await sent(12);
    expect((await dataOf(api.get('/v1/billing'))).caps).toEqual([{ cap: 'max_mails', limit: 8, used: 4 }]);
  });

  it('keeps sign-up from opening without a cap on the default plan, at the start and later', async () => {
    const installation = await Installation.create('embedded', { env: { ...smtp.env, ROPELINE_SIGN_UP: 'open' } });
    try {
      const start = installation.launch();
      expect([await start.exited, start.stderr]).toEqual([1, expect.stringMatching(/needs caps on its default plan/)]);
      const server = await installation.serve([], { ROPELINE_PLANS: 'examples/plans/for-sale.yaml' });
      const uncapped = { default_plan: 'free', plans: { free: { policies: {} } } };
      expect((await server.operator.put('/v1/admin/plans', uncapped).expect(409)).body.message).toMatch(/needs caps/);
    } finally {
      await installation.destroy();
    }
  });
});
