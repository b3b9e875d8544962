import type { Event } from '@ropeline/events';
import { leadSchema } from '../leads/lead.schemas';
import type { LeadOutcome } from './lead-book';

export function leadEvents({ effect, lead }: LeadOutcome): Event[] {
  return effect === 'unchanged'
    ? []
    : [{ tenantId: lead.tenant_id, type: `lead.${effect}`, data: leadSchema.parse(lead), subject: lead.id }];
}
