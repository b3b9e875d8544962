import { Button, type ButtonProps } from '@mantine/core';
import type { BillingPage, Ropeline } from '@ropeline/sdk';
import { useAction } from '../components/action';
import { reportFailure } from '../components/problem';

/** Leaves for a page at Stripe, where the person confirms whatever costs money. */
export function StripeButton({ open, ...button }: ButtonProps & { open: (api: Ropeline) => Promise<BillingPage> }) {
  const { start, isPending } = useAction({
    run: open,
    onDone: ({ url }) => location.assign(url),
    onError: reportFailure,
  });
  return <Button loading={isPending} onClick={() => start()} {...button} />;
}

export function PortalButton(button: ButtonProps) {
  return <StripeButton open={(api) => api.billing.portal()} {...button} />;
}
