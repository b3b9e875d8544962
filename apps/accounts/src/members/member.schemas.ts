import { actorSchema, ROLE_NAMES } from '@ropeline/auth';
import { BY_CREATION, pageParameters } from '@ropeline/database';
import { bodyFor, email, timestamp } from '@ropeline/fields';
import { z } from 'zod';
import { keySchema } from '../keys/key.schemas';

const role = z
  .enum(ROLE_NAMES)
  .describe('An `owner` can do everything. A `member` reads and changes data, and a `viewer` only reads it.');

export const memberSchema = z
  .object({
    id: z.string(),
    email: z.string(),
    role,
    invited_by: actorSchema,
    last_seen_at: timestamp.nullable().describe('Null until they first open the workspace.'),
    created_at: timestamp,
    updated_at: timestamp,
  })
  .meta({ id: 'Member' });

export const invitedMemberSchema = memberSchema
  .extend({
    invite_url: z
      .string()
      .nullable()
      .describe('Null where it was mailed. Otherwise pass it on: it signs in once, to this workspace alone.'),
  })
  .meta({ id: 'InvitedMember' });

export const changedMemberSchema = memberSchema
  .extend({
    keys: z.array(keySchema).describe('The keys that they or their keys made, and that still work. None is revoked.'),
  })
  .meta({ id: 'ChangedMember' });

export const newMemberSchema = bodyFor(invitedMemberSchema, { email, role: role.default('member') });
export type NewMember = z.output<typeof newMemberSchema>;

export const memberPatchSchema = bodyFor(changedMemberSchema, { role: role.optional() });
export type MemberPatch = z.output<typeof memberPatchSchema>;

export const memberQuerySchema = z.strictObject({
  ...pageParameters(BY_CREATION),
  role: role.optional(),
  email: email.optional(),
});
export type MemberQuery = z.output<typeof memberQuerySchema>;
