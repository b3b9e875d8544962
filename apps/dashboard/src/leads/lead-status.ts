import type { LeadStatus } from '@ropeline/sdk';
import type { Tone } from '../components/page';

export const STATUS_TONES: Record<LeadStatus, Tone | undefined> = {
  new: 'accent',
  contacted: undefined,
  qualified: 'good',
  follow_up: 'warn',
  converted: 'good',
  lost: 'bad',
};

export const STATUSES = Object.keys(STATUS_TONES) as LeadStatus[];
