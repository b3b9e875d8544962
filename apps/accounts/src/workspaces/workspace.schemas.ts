import { WORKSPACE_SORTS } from '@ropeline/auth';
import { pageParameters } from '@ropeline/database';
import { bodyFor, label, text, timestamp } from '@ropeline/fields';
import { overrideSchema } from '@ropeline/plans';
import { z } from 'zod';
import { issuedKeySchema } from '../keys/key.schemas';

export const workspaceSchema = z
  .object({
    id: z.string(),
    name: z.string(),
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
});
export type NewWorkspace = z.output<typeof newWorkspaceSchema>;

export const workspacePatchSchema = bodyFor(createdWorkspaceSchema, {
  name: label(200).optional(),
  plan: text(200).optional(),
  suspended: z.boolean().optional(),
  overrides: z
    .record(text(200), overrideSchema.nullable())
    .nullish()
    .describe('Merges by policy name. `null` removes one override, or all of them. They stay when the plan changes.'),
});
export type WorkspacePatch = z.output<typeof workspacePatchSchema>;

export const workspaceQuerySchema = z.strictObject(pageParameters(WORKSPACE_SORTS));
export type WorkspaceQuery = z.output<typeof workspaceQuerySchema>;
