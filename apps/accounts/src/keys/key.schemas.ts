import { actorSchema, ENVIRONMENTS } from '@ropeline/auth';
import { BY_CREATION, pageParameters } from '@ropeline/database';
import { bodyFor, instant, label, text, timestamp } from '@ropeline/fields';
import { SCOPES } from '@ropeline/manifest';
import { rateLimitSchema } from '@ropeline/platform';
import { z } from 'zod';

const MAX_GRACE_SECONDS = 30 * 24 * 60 * 60;

const scope = z.enum(SCOPES);

export const keySchema = z
  .object({
    id: z.string(),
    name: z.string(),
    hint: z.string().describe("The secret's prefix and last characters, to tell keys apart."),
    environment: z.enum(ENVIRONMENTS),
    scopes: z.array(scope),
    replaced_by: z.string().nullable().describe('The id of the key that this one was rotated to.'),
    expires_at: timestamp.nullable(),
    revoked_at: timestamp.nullable(),
    last_used_at: timestamp.nullable().describe('True to within a few seconds.'),
    created_by: actorSchema.nullable().describe('Null for a key from before this was kept.'),
    created_at: timestamp,
  })
  .meta({ id: 'Key' });

export const issuedKeySchema = keySchema
  .extend({ secret: z.string().describe('Shown only this once: the server keeps just its hash.') })
  .meta({ id: 'IssuedKey' });

export const newKeySchema = bodyFor(issuedKeySchema, {
  name: label(200),
  environment: z
    .enum(ENVIRONMENTS)
    .optional()
    .describe("Default: the calling key's, or `production` for the operator."),
  scopes: z
    .array(scope)
    .min(1)
    .max(100)
    .optional()
    .describe("Default: all but the account's. A key with every scope also gets those of apps that are added later."),
  expires_at: instant.nullish(),
});
export type NewKey = z.output<typeof newKeySchema>;

export const keyLimitsSchema = z
  .object({
    key_id: z.string(),
    name: z.string(),
    environment: z.enum(ENVIRONMENTS),
    rate_limits: z.array(rateLimitSchema),
  })
  .meta({ id: 'KeyLimits' });
export type KeyLimits = z.infer<typeof keyLimitsSchema>;

export const workspaceLimitsSchema = z
  .object({ keys: z.array(keyLimitsSchema).describe('At most the 100 that were used last.') })
  .meta({ id: 'WorkspaceLimits' });

export const rotationSchema = z.strictObject({
  grace_seconds: z
    .int()
    .min(0)
    .max(MAX_GRACE_SECONDS)
    .default(0)
    .describe('How long the old key keeps working. A key that rotates itself gets at least 60.'),
});
export type Rotation = z.output<typeof rotationSchema>;

export const keyQuerySchema = z.strictObject({
  ...pageParameters(BY_CREATION),
  created_by: text(100).optional().describe('The id of a member or a key. Keys that their keys made are included.'),
});
export type KeyQuery = z.output<typeof keyQuerySchema>;
