import { WORKSPACE_SORTS } from '@ropeline/auth';
import { pageParameters } from '@ropeline/database';
import { bodyFor, clearable, label, metadata, search, text, timestamp } from '@ropeline/fields';
import { overrideSchema } from '@ropeline/plans';
import { z } from 'zod';
import { issuedKeySchema } from '../keys/key.schemas';

const externalId = clearable(255).describe('Your own id for it. No two workspaces share one.');

export const workspaceSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    external_id: z
      .string()
      .nullable()
      .describe("This and `metadata` are the operator's own: the workspace sees neither."),
    metadata,
    plan: z.string(),
    suspended: z.boolean(),
    overrides: z.record(z.string(), overrideSchema).describe("Departures from the plan's policies, by policy name."),
    created_at: timestamp,
    updated_at: timestamp,
  })
  .meta({ id: 'Workspace' });

export const createdWorkspaceSchema = workspaceSchema.extend({ key: issuedKeySchema }).meta({ id: 'CreatedWorkspace' });

export const newWorkspaceSchema = z.strictObject({
  name: label(200),
  plan: text(200).optional().describe("Default: the catalogue's `default_plan`."),
  external_id: externalId.optional(),
  metadata: metadata.optional(),
});
export type NewWorkspace = z.output<typeof newWorkspaceSchema>;

export const workspacePatchSchema = bodyFor(createdWorkspaceSchema, {
  name: label(200).optional(),
  plan: text(200).optional(),
  suspended: z.boolean().optional(),
  external_id: externalId.optional(),
  metadata: metadata.nullish(),
  overrides: z
    .record(text(200), overrideSchema.nullable())
    .nullish()
    .describe('Merges by policy name. `null` removes one override, or all of them. They stay when the plan changes.'),
});
export type WorkspacePatch = z.output<typeof workspacePatchSchema>;

export const workspaceQuerySchema = z.strictObject({
  ...pageParameters(WORKSPACE_SORTS),
  search: search
    .optional()
    .describe(
      "Words of its name, its external id or a member's address. Its whole id, or a member's whole address, is matched exactly.",
    ),
  external_id: text(255).optional(),
});
export type WorkspaceQuery = z.output<typeof workspaceQuerySchema>;
