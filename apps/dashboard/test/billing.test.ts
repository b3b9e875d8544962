import { dataOf, describeWith, times, useMailpit, useServer, useStripe } from '@ropeline/testing';
import { useTabs } from './tab';

const monthly = (limit) => ({ monthly: { scope: 'workspace', limit, window: 'month' } });
const plans = {
  default_plan: 'free',
  plans: {
    free: { self_serve: true, max_leads: 5, max_members: 2, policies: monthly(10) },
    pro: { stripe_price: 'price_pro', max_leads: 5_000, policies: monthly(50_000) },
    scale: { stripe_price: 'price_scale', policies: monthly(1_000_000) },
    enterprise: { policies: {} },
  },
};

describeWith('chromium', 'mailpit')('buying a plan', () => {
  const smtp = useMailpit();
  const stripe = useStripe(Object.assign(smtp.env, { ROPELINE_SIGN_UP: 'open' }));
  const running = useServer('embedded', { plans, env: smtp.env });
  const open = useTabs(running, stripe);
  beforeAll(() => stripe.deliverTo(running.server));

  it('takes a stranger from the pricing page through a limit, a payment, a change and a failure, and back to the free plan', async () => {
    const tab = await open();
    const { page } = tab;
    await page.goto(`${tab.url}/pricing`);
    await tab.see('$29 a month');
    await tab.see('50,000 requests per month');
    expect(await page.getByRole('heading', { level: 2 }).allInnerTexts()).toEqual(['Free', 'Pro', 'Scale']);
    await tab.expectAccessible();

    await tab.follow('Start for free');
    await tab.fill('Email', 'ada@example.com');
    await tab.press('Continue');
    await tab.fill('Code', /\b\d{4} ?\d{4}\b/.exec((await smtp.mailpit.waitFor('ada@example.com')).text)[0]);
    await tab.press('Continue');
    await tab.fill('Workspace name', 'Acme');
    await tab.press('Create workspace');
    const [secret] = /sk-workspace_\w+/.exec(
      await page
        .getByText(/sk-workspace_/)
        .first()
        .innerText(),
    );
    await tab.front.locator('pre').first().dispatchEvent('copy');
    await tab.press('Open the dashboard');
    await page.locator('.shell').waitFor();
    const api = running.server.anonymous.withKey(secret);

    const addLead = (number) => api.post('/v1/leads', { name: `Lead ${number}` });
    expect((await times(10, addLead)).filter(({ ok }) => ok)).toHaveLength(5);
    const { upgrade_url } = (await addLead(11).expect(429)).body.details;
    await page.goto('about:blank');
    await page.goto(upgrade_url);
    await tab.see('$99 a month');
    await tab.expectAccessible();
    await tab.press('Upgrade to Pro');
    await tab.press('Pay');
    await page.waitForURL(/#\/billing/);
    await addLead(11).expect(201);
    await tab.see('Pro plan');
    await tab.see('Renews');
    await tab.see('11 of 50,000');
    await tab.see('6 of 5,000');

    await tab.follow('See the plans');
    await tab.press('Switch to Scale');
    await tab.press('Confirm');
    await tab.see('Scale plan');

    await tab.press('Invoices and payment');
    await tab.press('Pretend: a payment fails');
    await tab.press('Return');
    await tab.see(/A payment has failed. Pay by .* to keep the Scale plan/);
    await tab.expectAccessible();
    await addLead(12).expect(201);
    await tab.press('Mend the payment');
    await tab.press('Pay with another card');
    await tab.press('Return');
    await tab.see('Active');

    await tab.visit('Plans');
    await tab.press('Cancel the subscription');
    await tab.press('Cancel subscription');
    await tab.press('Return');
    await tab.see('You keep the Scale plan until');
    await tab.visit('Plans');
    await tab.see(/^From \w+ \d+, \d+$/);
    await tab.visit('Billing');

    // The period ends with nobody looking, and only Stripe's event tells.
    stripe.ledger.endPeriod(stripe.ledger.subscriptions[0]);
    await tab.see('Free plan');
    await tab.see('7 of 5');
    await page.setViewportSize({ width: 375, height: 760 });
    await tab.expectAccessible();
    await tab.visit('Leads');
    await tab.see('Lead 12');

    const changes = (await api.all('/v1/audit-events', { sort_dir: 'asc' })).filter(
      ({ action }) => action === 'plan.changed',
    );
    expect(changes.map(({ actor }) => actor.type)).toEqual(['billing', 'billing', 'billing']);
    expect([stripe.ledger.customers.length, stripe.ledger.subscriptions.length]).toEqual([1, 1]);
  }, 120_000);

  it.each(['code', 'link'])('returns to the plans after a sign-up by %s that began by choosing one', async (way) => {
    const email = `by-${way}@example.com`;
    let tab = await open();
    await tab.page.goto(`${tab.url}/pricing`);
    await tab.follow('Choose Pro');
    if (way === 'code') {
      await tab.follow('Sign up');
      await tab.see('You get a workspace');
    }
    await tab.fill('Email', email);
    await tab.press('Continue');
    const { text, links } = await smtp.mailpit.waitFor(email);
    if (way === 'code') await tab.fill('Code', /\b\d{4} ?\d{4}\b/.exec(text)[0]);
    else tab = await open({ path: links[0].split('#')[1] });
    await tab.press('Continue');
    async function createWorkspace(name) {
      await tab.fill('Workspace name', name);
      await tab.press('Create workspace');
      await tab.front.locator('pre').first().dispatchEvent('copy');
      await tab.press('Open the dashboard');
      await tab.page.locator('.shell').waitFor();
      return (await running.server.operator.all('/v1/admin/workspaces', { search: email }))[0].id;
    }
    const first = await createWorkspace('Acme');
    expect(tab.page.url()).toBe(`${tab.url}/#/plans?workspace=${first}`);
    await tab.see('Upgrade to Pro');

    await tab.go('/sign-up');
    const second = await createWorkspace('Second');
    expect(tab.page.url()).toBe(`${tab.url}/#/overview?workspace=${second}`);
  });

  it('says why a bank debit has bought nothing yet', async () => {
    const api = await running.server.workspace();
    const subscription = stripe.pay((await dataOf(api.post('/v1/billing/checkout', { plan: 'pro' }))).url, 'debit');
    const tab = await open({ secret: api.secret, path: '/billing' });
    await tab.see('Your first payment has not gone through yet');
    stripe.ledger.payWhatIsOwed(subscription);
    await tab.see('Pro plan');
    await tab.seeNo('Your first payment has not gone through yet');
  });

  it('says before an import what will not fit, and offers the sandbox nothing to buy', async () => {
    const api = await running.server.workspace();
    const tab = await open({ secret: api.secret, path: '/imports/new' });
    const buffer = Buffer.from(
      ['email', ...Array.from({ length: 8 }, (_, index) => `p${index}@example.com`)].join('\n'),
    );
    await tab.page.locator('input[type=file]').setInputFiles({ name: 'leads.csv', mimeType: 'text/csv', buffer });
    await tab.see('3 rows will not fit');
    expect(await tab.front.getByRole('link', { name: 'See higher plans' }).getAttribute('href')).toContain(
      `#/plans?workspace=${api.id}`,
    );

    const sandbox = await open({ beside: tab, path: '/plans?sandbox=true' });
    await sandbox.see('An owner can buy this plan, outside the sandbox.');
    expect(await sandbox.button('Upgrade to Pro').count()).toBe(0);
    expect((await dataOf(api.get('/v1/billing'))).has_portal).toBe(false);
  });
});
