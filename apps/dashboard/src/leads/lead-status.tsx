import { Badge } from '@mantine/core';
import type { Lead, LeadStatus } from '@ropeline/sdk';
import { words } from '../format';
import type { Tone } from '../theme';

const TONES: Record<LeadStatus, Tone> = {
  new: 'accent',
  contacted: 'soft',
  qualified: 'good',
  follow_up: 'warn',
  converted: 'good',
  lost: 'bad',
};

export const LEAD_STATUSES = Object.keys(TONES) as LeadStatus[];

export function LeadStatusBadge({ status }: Pick<Lead, 'status'>) {
  return <Badge color={TONES[status]}>{words(status)}</Badge>;
}
