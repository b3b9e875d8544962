import { Text } from '@mantine/core';
import type { Plan } from '@ropeline/sdk';
import { CAP_NAMES } from '../billing/billing';
import { Facts } from '../components/page';
import { count, period, words } from '../format';
import { useStatus } from '../usage/meters';

export function priceOf({ stripe_price, price }: Plan): string {
  return stripe_price ? (price?.label ?? 'Price at checkout') : 'Free';
}

/** @param among The plans that it is shown with. A cap that any of them has is listed for all. */
export function PlanFacts({ plan, among = [plan] }: { plan: Plan; among?: Plan[] }) {
  // An override follows the workspace from plan to plan.
  const overrides = useStatus().data?.overrides ?? {};
  const limits = Object.entries(plan.policies).map(([name, planned]): [string, string] => {
    const { limit, mode, ...policy } = { ...planned, ...overrides[name] };
    return [
      overrides[name] ? `${words(name)}, as the operator has set it` : words(name),
      mode === 'monitor' ? 'Monitored' : limit === 0 ? 'Not included' : `${count(limit)} ${period(policy)}`,
    ];
  });
  const caps = (Object.keys(CAP_NAMES) as (keyof typeof CAP_NAMES)[])
    .filter((cap) => among.some((each) => each[cap] !== undefined))
    .map((cap): [string, string] => [CAP_NAMES[cap], amount(plan[cap])]);

  // The caps are first because every plan lists the same ones, so they line up across the cards.
  return (
    <>
      <Text fw={600}>Room for</Text>
      <Facts of={{ ...Object.fromEntries(caps), Keys: amount(plan.max_keys) }} />
      {limits.length > 0 && (
        <>
          <Text fw={600}>Requests</Text>
          <Facts of={Object.fromEntries(limits)} />
        </>
      )}
    </>
  );
}

function amount(cap: number | undefined): string {
  return cap === undefined ? 'No cap' : count(cap);
}
