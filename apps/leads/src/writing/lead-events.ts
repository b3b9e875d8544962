import { Events } from '@ropeline/events';
import { importCompletedSchema } from '@ropeline/transfer';
import { leadSchema } from '../leads/lead.schemas';

const scope = 'leads:read';

export const LEAD_EVENTS = new Events({
  'lead.created': { scope, payload: leadSchema },
  'lead.updated': { scope, payload: leadSchema },
  'lead.deleted': { scope, payload: leadSchema },
  'import.completed': { scope, payload: importCompletedSchema },
});
