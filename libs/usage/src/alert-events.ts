import { Events } from '@ropeline/events';
import { timestamp } from '@ropeline/fields';
import { z } from 'zod';

const alertType = z.enum(['usage.approaching_limit', 'usage.limit_exceeded', 'usage.unusual']);
export type AlertType = z.infer<typeof alertType>;

export const alertPayloadSchema = z.object({
  id: z.string(),
  type: alertType,
  key_id: z.string(),
  policy: z.string().nullable().describe('Null for unusual traffic.'),
  message: z.string(),
  created_at: timestamp,
});

const alert = { scope: 'account:read', payload: alertPayloadSchema };

export const ALERT_EVENTS = new Events({
  'usage.approaching_limit': alert,
  'usage.limit_exceeded': alert,
  'usage.unusual': alert,
});
