import type { Billing } from '@ropeline/sdk';
import { Notice } from '../components/page';
import { words } from '../format';
import { useCatalogue } from '../plans/catalogue';
import type { Tone } from '../theme';
import { isSubscribed, useMaySpend } from './billing';
import { PortalButton } from './stripe-button';

export function day(time: string | number): string {
  return new Date(time).toLocaleDateString('en', { dateStyle: 'medium' });
}

/** What an owner must know or do about the subscription, if anything. */
export function SubscriptionNotice({ billing }: { billing: Billing }) {
  const maySpend = useMaySpend();
  const plan = useCatalogue().data?.plans.find(({ name }) => name === billing.plan);
  const news = newsOf(billing, plan !== undefined && !plan.stripe_price && !plan.former_stripe_prices);
  if (!news) return null;
  const [tone, text, action] = news;
  return (
    <Notice tone={tone} action={maySpend && billing.has_portal && <PortalButton>{action}</PortalButton>}>
      {text}
    </Notice>
  );
}

function newsOf(billing: Billing, isOnFreePlan: boolean): [Tone, text: string, action: string] | undefined {
  const { status, granted, cancel_at, grace_ends_at } = billing;
  const plan = words(billing.plan);
  if (!isSubscribed(billing)) return undefined;
  if (granted && !cancel_at)
    return ['warn', `The operator granted you the ${plan} plan, and your subscription is still running.`, 'Cancel it'];
  if (granted) return undefined;
  if (grace_ends_at && new Date(grace_ends_at) > new Date())
    return ['bad', `A payment has failed. Pay by ${day(grace_ends_at)} to keep the ${plan} plan.`, 'Mend the payment'];
  if (status === 'past_due' || status === 'unpaid')
    return [
      'bad',
      `A payment has failed, so you are on the ${plan} plan until it is made. Nothing was deleted.`,
      'Mend the payment',
    ];
  // A subscription is active while a bank debit is still on its way.
  if (status === 'incomplete' || (status === 'active' && isOnFreePlan))
    return ['warn', 'Your first payment has not gone through yet. The new plan starts when it has.', 'See the payment'];
  if (cancel_at)
    return [
      'warn',
      `You have cancelled. You keep the ${plan} plan until ${day(cancel_at)}, and all your data after that.`,
      'Keep the plan',
    ];
  return undefined;
}
