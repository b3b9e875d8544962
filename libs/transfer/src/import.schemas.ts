import { text } from '@ropeline/fields';
import { z } from 'zod';

function fromJson(value: unknown): unknown {
  try {
    return typeof value === 'string' ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

export const importQuerySchema = z.strictObject({
  dry_run: z
    .stringbool()
    .default(false)
    .meta({ type: 'boolean', default: false, description: 'Reports what would happen, and writes nothing.' }),
  mapping: z
    .preprocess(fromJson, z.record(text(1_000), text(100).nullable(), 'Must be a JSON object of columns and fields'))
    .optional()
    .describe('JSON, from column to field. `metadata` keeps a column there, and `ignore` or `null` leaves it out.'),
  date_order: z
    .enum(['dmy', 'mdy'])
    .optional()
    .describe('For dates like 01/02/2026, where no other date in the file shows the order.'),
});
export type ImportQuery = z.output<typeof importQuerySchema>;

const note = z.object({ line: z.int(), message: z.string() }).meta({ id: 'ImportNote' });

export const importSummarySchema = z
  .object({
    dry_run: z.boolean(),
    rows: z.int().describe('The sum of `created`, `updated`, `unchanged` and `failed`.'),
    created: z.int(),
    updated: z.int(),
    unchanged: z.int(),
    failed: z.int(),
    errors: z.array(note).describe('The rows that failed, up to 1,000 of them.'),
    warnings: z
      .array(note)
      .describe('Values that were kept in `metadata` because they could not be used: the first of each column.'),
    columns: z
      .array(
        z
          .object({ column: z.string(), field: z.string().describe('A field, `metadata.KEY` or `ignore`.') })
          .meta({ id: 'ImportColumn' }),
      )
      .describe('How each column was read.'),
    encoding: z.string(),
    separator: z.string(),
  })
  .meta({ id: 'ImportSummary' });
export type ImportSummary = z.infer<typeof importSummarySchema>;
