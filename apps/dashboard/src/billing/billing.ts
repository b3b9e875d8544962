import type { Billing, CapUsage } from '@ropeline/sdk';
import { useQuery } from '@tanstack/react-query';
import { useWorkbench } from '../session/workbench';

export const CAP_NAMES: Record<CapUsage['cap'], string> = {
  max_leads: 'Leads',
  max_subscribers: 'Subscribers',
  max_members: 'Members',
  max_mails: 'Mails a month',
};

/** A payment may be confirmed a moment after someone is back from Stripe, so it is read often. */
export function useBilling() {
  const { api, can } = useWorkbench();
  return useQuery({
    queryKey: ['billing'],
    queryFn: () => api.billing.get(),
    refetchInterval: 5_000,
    enabled: can('account:read'),
  });
}

export function useMaySpend(): boolean {
  const { can, environment } = useWorkbench();
  return can('account:write') && environment === 'production';
}

export function isSubscribed({ status }: Billing): boolean {
  return status !== null && status !== 'canceled' && status !== 'incomplete_expired';
}
