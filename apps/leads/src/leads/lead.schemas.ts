import { BY_ID, newestFirst, pageParameters, type Sort } from '@ropeline/database';
import {
  bodyFor,
  clearable,
  clearableEmail,
  instant,
  label,
  metadata,
  normalizeEmail,
  type SchemasFor,
  text,
  timestamp,
} from '@ropeline/fields';
import { z } from 'zod';
import { type Lead, LEAD_STATUSES, NAME_ORDER } from './lead.entity';

export const leadStatus = z.enum(LEAD_STATUSES).meta({ id: 'LeadStatus' });

export const leadSchema = z
  .object({
    id: z.string(),
    name: z.string().nullable(),
    email: z.string().nullable().describe('Unique, and kept in lower case.'),
    phone: z.string().nullable(),
    company: z.string().nullable(),
    source: z.string().nullable(),
    status: leadStatus,
    tags: z.array(z.string()),
    metadata,
    external_id: z.string().nullable().describe("Unique. The lead's id in another system."),
    created_at: timestamp,
    updated_at: timestamp,
  } satisfies SchemasFor<Lead, 'tenant_id' | 'change'>)
  .meta({ id: 'Lead' });

export const editableFields = {
  name: clearable(255).optional(),
  email: clearableEmail.optional(),
  phone: clearable(64).optional(),
  company: clearable(255).optional(),
  source: clearable(255).optional(),
  status: leadStatus.optional(),
  tags: z.array(label(100)).max(100).nullish(),
  metadata: metadata.nullish(),
  external_id: clearable(255).optional(),
} satisfies SchemasFor<Lead, 'id' | 'tenant_id' | 'change' | 'created_at' | 'updated_at'>;

export const leadPatchSchema = bodyFor(leadSchema, editableFields);
export type LeadPatch = z.output<typeof leadPatchSchema>;

export const newLeadSchema = bodyFor(leadSchema, {
  ...editableFields,
  created_at: instant.optional().describe('For a lead that began elsewhere. Default: now.'),
});
export type NewLead = z.output<typeof newLeadSchema>;

export const LEAD_SORTS = {
  created_at: newestFirst('created_at'),
  updated_at: newestFirst('updated_at'),
  name: { terms: [{ sql: NAME_ORDER, type: 'text' }, BY_ID], direction: 'asc' },
} satisfies Record<string, Sort>;

export const leadFiltersSchema = z.strictObject({
  status: leadStatus.optional(),
  source: text(255).optional(),
  tag: text(100).optional(),
  email: text(320).overwrite(normalizeEmail).optional(),
  external_id: text(255).optional(),
  search: text(255).trim().optional().describe('Part of the name, email or company, in any letter case.'),
  updated_since: instant
    .optional()
    .describe('Leads updated at or after this time. To keep a copy in step, use the changes feed.'),
});
export type LeadFilters = z.output<typeof leadFiltersSchema>;

export const leadQuerySchema = leadFiltersSchema.extend(pageParameters(LEAD_SORTS));
export type LeadQuery = z.output<typeof leadQuerySchema>;
