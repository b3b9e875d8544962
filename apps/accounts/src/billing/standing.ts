import type { Catalogue } from '@ropeline/plans';
import type { BillingAccount } from './billing-account.entity';
import { hasEnded, type Subscription } from './subscriptions';

const DAY_MS = 86_400_000;
const WITHOUT_PLAN = ['incomplete', 'incomplete_expired', 'unpaid', 'paused', 'canceled'];
const WITH_PLAN = ['trialing', 'active', 'past_due'];

interface Verdict {
  subscription: Subscription;
  /** Null where it pays for no plan, and undefined where that cannot be told. */
  plan: string | null | undefined;
  graceEndsAt?: Date;
  problem?: string;
}

interface Terms {
  plan: string;
  period_start: Date | null;
}

export interface Standing {
  account: Pick<BillingAccount, 'plan' | 'status' | 'period_end' | 'cancel_at' | 'grace_ends_at' | 'problem'>;
  workspace: Terms;
}

/** Whether the operator put the workspace on its plan. */
export function isGranted(catalogue: Catalogue, workspacePlan: string, boughtPlan: string | null | undefined): boolean {
  const plan = catalogue.find(workspacePlan);
  return workspacePlan !== boughtPlan && !(plan && catalogue.isFree(plan));
}

/**
 * The one rule for a workspace's plan. It goes by what Stripe holds now, and never by an event, so the order of events cannot
 * matter. In doubt it changes nothing.
 *
 * @param subscriptions Newest first.
 * @param boughtPlan The account's, as this last gave it.
 */
export function standingOf(
  catalogue: Catalogue,
  subscriptions: readonly Subscription[],
  { plan, period_start }: Terms,
  boughtPlan: string | null,
  now = new Date(),
): Standing {
  const verdicts = subscriptions.map((subscription) => judge(catalogue, subscription, now));
  const running = verdicts.filter(({ subscription }) => !hasEnded(subscription));
  const verdict =
    running.find((each) => each.plan) ?? running.find((each) => each.plan === undefined) ?? running[0] ?? verdicts[0];
  const current = running.length > 0 ? verdict?.subscription : undefined;
  const duplicates = running.length > 1 ? `It has ${running.length} subscriptions, and pays for each.` : null;
  const facts = {
    status: verdict?.subscription.status ?? null,
    period_end: current?.periodEnd ?? null,
    cancel_at: current?.cancelAt ?? null,
    grace_ends_at: verdict?.graceEndsAt ?? null,
    problem: running.find(({ problem }) => problem)?.problem ?? duplicates,
  };

  const paidPlan = verdict ? verdict.plan : null;
  if (paidPlan === undefined) return { account: { ...facts, plan: boughtPlan }, workspace: { plan, period_start } };
  if (isGranted(catalogue, plan, boughtPlan)) {
    return {
      // So that a later grant of the plan that was bought is known for one.
      account: { ...facts, plan: paidPlan === boughtPlan ? boughtPlan : null },
      workspace: { plan, period_start: paidPlan ? verdict!.subscription.billingDay : null },
    };
  }
  return {
    account: { ...facts, plan: paidPlan },
    workspace: paidPlan
      ? { plan: paidPlan, period_start: verdict!.subscription.billingDay }
      : { plan: plan === boughtPlan ? catalogue.defaultPlan : plan, period_start: null },
  };
}

function judge(catalogue: Catalogue, subscription: Subscription, now: Date): Verdict {
  const { id, status, items, paidPrices, owingSince } = subscription;
  const inDoubt = (problem: string) => ({
    subscription,
    plan: undefined,
    problem: `${problem} Its plan stays as it is.`,
  });
  if (WITHOUT_PLAN.includes(status)) return { subscription, plan: null };
  if (!WITH_PLAN.includes(status)) return inDoubt(`The subscription ${id} has the unknown status ${status}.`);
  if (status !== 'trialing' && paidPrices.length === 0) return { subscription, plan: null };

  const graceEndsAt =
    status === 'past_due' ? new Date(owingSince.getTime() + catalogue.file.past_due_grace_days * DAY_MS) : undefined;
  if (graceEndsAt && graceEndsAt <= now) return { subscription, plan: null, graceEndsAt };

  const prices = status === 'trialing' ? items.map(({ price }) => price) : paidPrices;
  const plan = prices.map((price) => catalogue.soldAt(price)).find(Boolean);
  if (plan) return { subscription, plan: plan.name, graceEndsAt };
  return { ...inDoubt(`The subscription ${id} has the price ${prices.join(', ')}, which no plan has.`), graceEndsAt };
}
