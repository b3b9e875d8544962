import escape from 'escape-html';
import type { Account } from './api';
import { isRunning } from './ledger';

/** Each button does something, and gives the address to go to, if it is not the same page. */
export interface Page {
  title: string;
  text: string;
  buttons: Record<string, () => string | undefined>;
}

export function checkoutPage({ ledger, prices }: Account, id: string): Page | undefined {
  const checkout = ledger.checkouts.find((each) => each.id === id);
  if (!checkout) return undefined;
  if (checkout.status !== 'open')
    return { title: 'Checkout', text: `This Checkout is ${checkout.status}.`, buttons: {} };
  const { success_url, cancel_url } = checkout.params;
  return {
    title: 'Checkout',
    text: `Subscribe to ${checkout.price} for $${prices[checkout.price]! / 100} a month.`,
    buttons: { Pay: () => ledger.complete(checkout) && success_url, Back: () => cancel_url },
  };
}

export function portalPage({ ledger, portals }: Account, id: string): Page | undefined {
  const session = portals.get(id);
  if (!session) return undefined;
  const title = 'Customer Portal';
  const back = { Return: () => session.return_url };
  const subscription = ledger.subscriptions.find((each) => each.customer === session.customer && isRunning(each));
  if (!subscription) return { title, text: 'There is no subscription.', buttons: back };

  const price = session.flow_data?.subscription_update_confirm?.items[0]?.price;
  if (price) {
    const confirm = () => (
      ledger.changePrice(subscription, price),
      session.flow_data?.after_completion?.redirect?.return_url
    );
    return { title, text: `Change from ${subscription.price} to ${price}.`, buttons: { Confirm: confirm, ...back } };
  }
  const staying = (action: () => void) => () => (action(), undefined);
  return {
    title,
    text: `${subscription.price} is ${subscription.status}${subscription.cancelAt ? ', and ends with this period' : ''}.`,
    buttons: {
      ...(subscription.status === 'past_due' && {
        'Pay with another card': staying(() => ledger.payWhatIsOwed(subscription)),
      }),
      ...(!subscription.cancelAt && {
        'Cancel subscription': staying(() => ledger.cancelAtPeriodEnd(subscription)),
        'Pretend: a payment fails': staying(() => ledger.endPeriod(subscription, { isPaid: false })),
      }),
      'Pretend: the period ends': staying(() => ledger.endPeriod(subscription)),
      ...back,
    },
  };
}

export function render({ title, text, buttons }: Page): string {
  const controls = Object.keys(buttons).map(
    (name) => `<p><button name="press" value="${escape(name)}">${escape(name)}</button>`,
  );
  return `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,"><title>${title}</title>
    <style>body { font: 16px system-ui; max-width: 26em; margin: 4em auto; padding: 0 1em } button { font: inherit; width: 100%; padding: .5em }</style>
    <main><h1>${title}</h1><p>A stand-in for Stripe. No money moves.<p>${escape(text)}<form method="post">${controls.join('')}</form></main>`;
}
