import { Badge, Button, Text } from '@mantine/core';
import type { Billing, Catalogue, Plan } from '@ropeline/sdk';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { isSubscribed, useBilling, useMaySpend } from '../billing/billing';
import { PortalButton, StripeButton } from '../billing/stripe-button';
import { day, SubscriptionNotice } from '../billing/subscription-notice';
import { DialogButton } from '../components/dialog';
import { Form } from '../components/form';
import { Loaded } from '../components/loaded';
import { Card, Notice, PageHeader } from '../components/page';
import { words } from '../format';
import { useWorkbench } from '../session/workbench';
import { Meters } from '../usage/meters';
import { useCatalogue } from './catalogue';
import { PlanFacts, priceOf } from './plan-facts';

export function PlansPage() {
  const isOperator = useWorkbench().session.role === 'operator';
  const billing = useBilling().data;
  return (
    <>
      <PageHeader
        title="Plans"
        about={
          isOperator
            ? 'Change them with “ropeline plans apply”. Set a workspace’s plan under Workspaces.'
            : 'A change holds from the very next request, and what was used stays used.'
        }
      />
      {isOperator && <BillingProblems />}
      {billing && <SubscriptionNotice billing={billing} />}
      <Loaded query={useCatalogue()}>{(catalogue) => <Plans catalogue={catalogue} billing={billing} />}</Loaded>
      {!isOperator && (
        <>
          <h2>Your limits now</h2>
          <Meters />
        </>
      )}
    </>
  );
}

function Plans({
  catalogue: { plans, default_plan },
  billing,
}: {
  catalogue: Catalogue;
  billing: Billing | undefined;
}) {
  const current = plans.find(({ name }) => name === billing?.plan);
  const hasPrices = plans.some(({ stripe_price }) => stripe_price);
  const isOnOffer = ({ name, self_serve, stripe_price }: Plan) => name === default_plan || self_serve || stripe_price;
  return (
    <div className="pairs">
      {plans.map((plan) => (
        <Card
          key={plan.name}
          title={words(plan.name)}
          actions={plan === current && <Badge color="accent">Current</Badge>}
        >
          {hasPrices && <p className="figure">{isOnOffer(plan) ? priceOf(plan) : 'On request'}</p>}

          {billing && current && plan !== current && (
            <Switch from={current} to={plan} billing={billing} isDefault={plan.name === default_plan} />
          )}
          {plan === current && <Button disabled>Your plan</Button>}
          <PlanFacts plan={plan} among={plans} />
        </Card>
      ))}
    </div>
  );
}

function Switch({ from, to, billing, isDefault }: { from: Plan; to: Plan; billing: Billing; isDefault: boolean }) {
  const maySpend = useMaySpend();
  const name = words(to.name);
  const isSold = billing.enabled && !billing.granted;
  const isFree = (plan: Plan) => plan.self_serve && !plan.stripe_price;

  if (isSold && to.stripe_price) {
    if (!maySpend) return <Text c="dimmed">An owner can buy this plan, outside the sandbox.</Text>;
    return (
      <StripeButton variant="filled" open={(api) => api.billing.checkout({ plan: to.name })}>
        {isSubscribed(billing) ? 'Switch' : 'Upgrade'} to {name}
      </StripeButton>
    );
  }
  if (isSold && from.stripe_price && isDefault && billing.cancel_at)
    return <Button disabled>From {day(billing.cancel_at)}</Button>;
  if (isSold && from.stripe_price && (isDefault || isFree(to)))
    return maySpend && isDefault && <PortalButton>Cancel the subscription</PortalButton>;
  if (!isFree(from) || !isFree(to)) return <Text c="dimmed">Ask the operator for this plan.</Text>;
  if (!maySpend) return null;
  return (
    <DialogButton variant="filled" title={`Switch to ${name}`}>
      <Form submit="Switch" run={(api) => api.plans.change({ plan: to.name })} done={`You are on the ${name} plan.`}>
        <Text>These limits will hold for all your keys, from their next request.</Text>
        <PlanFacts plan={to} />
      </Form>
    </DialogButton>
  );
}

function BillingProblems() {
  const { api } = useWorkbench();
  const { data } = useQuery({ queryKey: ['billing problems'], queryFn: () => api.admin.billing.problems() });
  return data?.problems.map(({ workspace_id: id, message }) => (
    <Notice key={id} tone="warn">
      <Link to="/workspaces/$id" params={{ id }}>
        {id}
      </Link>
      : {message}
    </Notice>
  ));
}
