import { Text } from '@mantine/core';
import type { Billing, Plan } from '@ropeline/sdk';
import { Loaded } from '../components/loaded';
import { Meter } from '../components/meter';
import { ButtonLink, Card, Facts, Notice, PageHeader } from '../components/page';
import { words } from '../format';
import { useCatalogue } from '../plans/catalogue';
import { priceOf } from '../plans/plan-facts';
import { useStatus } from '../usage/meters';
import { CAP_NAMES, isSubscribed, useBilling, useMaySpend } from './billing';
import { PortalButton } from './stripe-button';
import { day, SubscriptionNotice } from './subscription-notice';

const ABOUT_CAPS: typeof CAP_NAMES = {
  max_leads: 'Sandbox included',
  max_subscribers: 'Sandbox included',
  max_members: 'Invitations included',
  max_mails: 'To subscribers',
};

export function BillingPage() {
  const query = useBilling();
  const maySpend = useMaySpend();
  const plans = useCatalogue().data?.plans;
  return (
    <>
      <PageHeader title="Billing" about="Your plan, and how much of it you have used.">
        {maySpend && query.data?.has_portal && <PortalButton>Invoices and payment</PortalButton>}
        <ButtonLink to="/plans" variant="filled">
          See the plans
        </ButtonLink>
      </PageHeader>
      <Loaded query={query}>
        {(billing) => (
          <>
            <SubscriptionNotice billing={billing} />
            <Subscription billing={billing} plan={plans?.find(({ name }) => name === billing.plan)} />
            <Usage {...billing} />
          </>
        )}
      </Loaded>
    </>
  );
}

function Subscription({ billing, plan }: { billing: Billing; plan: Plan | undefined }) {
  const { enabled, granted, status, period_end, cancel_at } = billing;
  const isPaid = status === 'active' || status === 'trialing';
  return (
    <Card title={`${words(billing.plan)} plan`}>
      <Facts
        of={{
          Price: granted ? 'Granted by the operator' : enabled && plan && priceOf(plan),
          Subscription: status ? words(status) : 'None',
          [status === 'trialing' ? 'Trial ends' : 'Renews']: isPaid && !cancel_at && period_end && day(period_end),
          Ends: isSubscribed(billing) && cancel_at && day(cancel_at),
        }}
      />
    </Card>
  );
}

function Usage({ caps }: Billing) {
  return (
    <Loaded query={useStatus()}>
      {({ rate_limits }) => {
        const quotas = rate_limits.filter(({ window, limit }) => window === 'month' && limit > 0);
        const full = caps.filter(({ used, limit }) => used >= limit).map(({ cap }) => CAP_NAMES[cap].toLowerCase());
        return (
          <>
            <h2>Usage</h2>
            {full.length > 0 && (
              <Notice tone="warn">
                Your plan has no room for more {new Intl.ListFormat('en').format(full)}. You can still read, change,
                export and delete what you have.
              </Notice>
            )}
            {quotas.length + caps.length === 0 && <Text c="dimmed">This plan has no monthly quota and no caps.</Text>}
            <div className="tiles">
              {quotas.map(({ policy, used, limit, reset_time }) => (
                <Meter
                  key={policy}
                  name={quotas.length > 1 ? words(policy) : 'Requests this month'}
                  used={used}
                  limit={limit}
                  about={`Resets ${day(reset_time * 1000)}`}
                />
              ))}
              {caps.map(({ cap, used, limit }) => (
                <Meter key={cap} name={CAP_NAMES[cap]} used={used} limit={limit} about={ABOUT_CAPS[cap]} />
              ))}
            </div>
          </>
        );
      }}
    </Loaded>
  );
}
