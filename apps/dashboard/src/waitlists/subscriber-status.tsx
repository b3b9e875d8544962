import { Badge, Group } from '@mantine/core';
import type { Subscriber, SubscriberStatus } from '@ropeline/sdk';
import { words } from '../format';
import type { Tone } from '../theme';

const TONES: Record<SubscriberStatus, Tone> = {
  pending: 'warn',
  waiting: 'accent',
  invited: 'good',
  unsubscribed: 'soft',
};

export const SUBSCRIBER_STATUSES = Object.keys(TONES) as SubscriberStatus[];
export const IMPORTED_STATUSES = ['waiting', 'invited', 'unsubscribed'] as const;

export function SubscriberBadges({ status, referral_withheld }: Subscriber) {
  return (
    <Group gap={4} display="inline-flex">
      <Badge color={TONES[status]}>{words(status)}</Badge>
      {referral_withheld && <Badge color="warn">No credit: {words(referral_withheld).toLowerCase()}</Badge>}
    </Group>
  );
}
