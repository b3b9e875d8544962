import { actorSchema, ENVIRONMENTS } from '@ropeline/auth';
import { BY_CREATION, pageParameters } from '@ropeline/database';
import { instant, text, timestamp } from '@ropeline/fields';
import { z } from 'zod';

export const auditEventSchema = z
  .object({
    id: z.string(),
    action: z.string().describe('Such as `key.revoked`.'),
    actor: actorSchema,
    target: z
      .object({ type: z.string(), id: z.string().nullable(), name: z.string().nullable() })
      .meta({ id: 'AuditTarget' }),
    details: z.record(z.string(), z.unknown()).describe('What changed, such as `from` and `to`. Never a secret.'),
    request_id: z.string().nullable(),
    workspace_id: z.string().nullable().describe('Null for a change to the whole server.'),
    workspace_name: z.string().nullable(),
    environment: z.enum(ENVIRONMENTS).describe('Where the actor was working.'),
    created_at: timestamp,
  })
  .meta({ id: 'AuditEvent' });

export const auditQuerySchema = z.strictObject({
  ...pageParameters(BY_CREATION),
  action: text(100).optional().describe('A whole action, or its first word: `key.revoked` or `key`.'),
  actor_id: text(100).optional(),
  target_id: text(100).optional(),
  from: instant.optional(),
  to: instant.optional(),
});

export const adminAuditQuerySchema = auditQuerySchema.extend({ workspace_id: text(100).optional() });
export type AuditQuery = z.output<typeof adminAuditQuerySchema>;
