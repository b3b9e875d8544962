import { ENVIRONMENTS } from '@ropeline/auth';
import { newestFirst, pageParameters } from '@ropeline/database';
import { timestamp } from '@ropeline/fields';
import { ALERT_TYPES } from '@ropeline/usage';
import { z } from 'zod';

export const alertSchema = z
  .object({
    id: z.string(),
    type: z.enum(ALERT_TYPES),
    workspace_id: z.string(),
    environment: z.enum(ENVIRONMENTS),
    key_id: z.string(),
    policy: z.string().nullable().describe('Null for unusual traffic.'),
    message: z.string(),
    created_at: timestamp,
  })
  .meta({ id: 'Alert' });
export type Alert = z.infer<typeof alertSchema>;

export const ALERT_SORTS = { created_at: newestFirst('created_at') };
export const alertQuerySchema = z.strictObject(pageParameters(ALERT_SORTS));
export type AlertQuery = z.output<typeof alertQuerySchema>;
