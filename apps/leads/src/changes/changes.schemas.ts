import { queryInteger } from '@ropeline/fields';
import { z } from 'zod';
import { leadSchema } from '../leads/lead.schemas';

export const leadChangeSchema = z
  .object({
    id: z.string().describe("The lead's id."),
    external_id: z.string().optional().describe('Of a deleted lead, if it had one.'),
    deleted: z.boolean(),
    lead: leadSchema.optional().describe('The lead as it is now, unless it was deleted.'),
  })
  .meta({
    id: 'LeadChange',
    // Not a union, for which the serializer would run a validator on every change.
    dependentSchemas: {
      deleted: {
        oneOf: [
          {
            title: 'Written',
            properties: { deleted: { enum: [false] }, external_id: false, lead: { $ref: '#/components/schemas/Lead' } },
            required: ['deleted', 'lead'],
          },
          { title: 'Deleted', properties: { deleted: { enum: [true] }, lead: false }, required: ['deleted'] },
        ],
      },
    },
  });
export type LeadChange = z.infer<typeof leadChangeSchema>;

export const changesQuerySchema = z.strictObject({
  cursor: z
    .string()
    .max(200)
    .optional()
    .describe('The last `next_cursor`. Without one, the feed starts with every lead there is.'),
  limit: queryInteger(1, 1_000).default(100),
});
export type ChangesQuery = z.output<typeof changesQuerySchema>;
