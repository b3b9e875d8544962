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
  search,
  text,
  timestamp,
} from '@ropeline/fields';
import { z } from 'zod';
import { type Lead, LEAD_STATUSES, NAME_ORDER } from './lead.entity';

export const leadStatus = z.enum(LEAD_STATUSES).meta({ id: 'LeadStatus' });

/** The entity's fields that no reply shows. */
type Hidden = 'tenant_id' | 'change' | 'search_text' | 'etag' | 'import_id' | 'fingerprint';

export const MAX_TAGS = 100;
const tags = z.array(label(100)).max(MAX_TAGS);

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
  } satisfies SchemasFor<Lead, Hidden>)
  .meta({ id: 'Lead' });

export const editableFields = {
  name: clearable(255).optional(),
  email: clearableEmail.optional(),
  phone: clearable(64).optional(),
  company: clearable(255).optional(),
  source: clearable(255).optional(),
  status: leadStatus.optional(),
  tags: tags.nullish(),
  metadata: metadata.nullish(),
  external_id: clearable(255).optional(),
} satisfies SchemasFor<Lead, Hidden | 'id' | 'created_at' | 'updated_at'>;

export const patchFields = {
  ...editableFields,
  add_tags: tags.optional().describe('Added to the tags that the lead has.'),
  remove_tags: tags.optional().describe('Taken off last, so a tag in both lists goes.'),
};

export const leadPatchSchema = bodyFor(leadSchema, patchFields);
export type LeadPatch = z.output<typeof leadPatchSchema>;

export const newLeadSchema = bodyFor(leadSchema, {
  ...patchFields,
  created_at: instant.optional().describe('For a lead that began elsewhere. Default: now.'),
});
export type NewLead = z.output<typeof newLeadSchema>;

export const LEAD_SORTS = {
  created_at: newestFirst('created_at'),
  updated_at: newestFirst('updated_at'),
  name: { terms: [{ sql: NAME_ORDER, type: 'text' }, BY_ID], direction: 'asc' },
} satisfies Record<string, Sort>;

const MAX_IDS = 100;

export const leadFiltersSchema = z.strictObject({
  ids: text(MAX_IDS * 50)
    .refine((ids) => ids.split(',').length <= MAX_IDS, `Must have at most ${MAX_IDS} ids`)
    .optional()
    .describe('Up to 100, separated by commas.'),
  status: leadStatus.optional(),
  source: text(255).optional(),
  tag: text(100).optional(),
  email: text(320).overwrite(normalizeEmail).optional(),
  external_id: text(255).optional(),
  import_id: text(100).optional().describe('The leads that this import created.'),
  search: search
    .optional()
    .describe('Words that all occur in the name, email, company or phone. Case and accents do not matter.'),
  updated_since: instant
    .optional()
    .describe('Leads updated at or after this time. To keep a copy in step, use the changes feed.'),
  updated_until: instant.optional().describe('Leads last updated at or before this time.'),
});
export type LeadFilters = z.output<typeof leadFiltersSchema>;

export const leadQuerySchema = leadFiltersSchema.extend(pageParameters(LEAD_SORTS));
export type LeadQuery = z.output<typeof leadQuerySchema>;
