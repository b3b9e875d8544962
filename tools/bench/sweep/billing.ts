import { Ropeline } from '@ropeline/sdk';
import type { Business } from './business';
import { openPage } from './pages';
import type { Timings } from './timings';

export async function timeBilling({ stage, operator: { admin }, stripe }: Business, time: Timings): Promise<void> {
  const { billing } = stage.client;
  async function newCustomer() {
    const { key } = await admin.workspaces.create({ name: 'Buyer' });
    return new Ropeline({ apiKey: key.secret, baseURL: stage.server.url }).billing;
  }
  async function pay() {
    const customer = await newCustomer();
    const { url } = await customer.checkout({ plan: 'pro' });
    stripe.pay(url);
    return { customer, returnUrl: stripe.checkoutAt(url).params.success_url! };
  }

  await time.repeated('The pricing page', () => openPage(`${stage.server.url}/pricing`));
  await time.repeated('billing.get', () => billing.get());
  await time.prepared('billing.checkout', newCustomer, (customer) => customer.checkout({ plan: 'pro' }));
  await time.prepared('Returning from Checkout, until the plan holds', pay, async ({ customer, returnUrl }) => {
    await openPage(returnUrl);
    if ((await customer.get()).plan !== 'pro') throw new Error('The payment bought nothing.');
  });
  const { customer } = await pay();
  await time.repeated('billing.portal', () => customer.portal());
  await time.repeated("Stripe's webhook", async () => {
    const status = await stripe.deliver(stripe.events.at(-1)!, stage.server);
    if (status !== 200) throw new Error(`Stripe's event got ${status}.`);
  });
  await time.repeated('admin.billing.problems', () => admin.billing.problems());
  await time.repeated('admin.billing.check', () => admin.billing.check());
}
