import { operationErrorSchema } from '@ropeline/batches';
import { searchTerms } from '@ropeline/fields';
import { z } from 'zod';
import { leadFiltersSchema, patchFields } from '../leads/lead.schemas';

const { status, source, add_tags, remove_tags, metadata } = patchFields;

/** In a list, a filter that is left empty matches everything. Here that could delete every lead by accident. */
const someFilters = leadFiltersSchema.refine(
  ({ search = '', ...others }) => searchTerms(search).length > 0 || Object.keys(others).length > 0,
  'Must have a filter. Send "all" for every lead',
);

export const bulkSchema = z
  .strictObject({
    op: z.enum(['delete', 'update']),
    filters: z.union([someFilters, z.literal('all')]).describe("The list's filters, or `all`."),
    data: z.strictObject({ status, source, add_tags, remove_tags, metadata }).optional().describe('For an update.'),
    cursor: z.string().max(4_000).optional().describe("The last reply's `next_cursor`."),
  })
  .refine(({ op, data }) => (op === 'update') === (data !== undefined), {
    path: ['data'],
    error: 'Must be sent with an update, and only then',
  });
export type Bulk = z.output<typeof bulkSchema>;

export const bulkResultSchema = z
  .object({
    matched: z.int().describe('How many leads this call went through.'),
    failed: z.int().describe('Of those: the leads that the rules refused, or that someone changed at that moment.'),
    first_error: operationErrorSchema.optional(),
    next_cursor: z.string().nullable().describe('Where more leads match, send the same request with this as `cursor`.'),
  })
  .meta({ id: 'BulkResult' });
export type BulkResult = z.infer<typeof bulkResultSchema>;
