import { importColumn } from '@ropeline/errors';
import { label, queryInteger, text } from '@ropeline/fields';
import { z } from 'zod';
import { EXISTING } from './existing';

function fromJson(value: unknown): unknown {
  try {
    return typeof value === 'string' ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

function jsonMapping(of: string) {
  return z.preprocess(fromJson, z.record(text(1_000), text(100).nullable(), `Must be a JSON object of ${of}`));
}

export const importQuerySchema = z.strictObject({
  dry_run: z
    .stringbool()
    .default(false)
    .meta({ type: 'boolean', default: false, description: 'Reports what would happen, and writes nothing.' }),
  existing: z
    .enum(EXISTING)
    .default('update')
    .describe('What happens to a record that is there already. `fill` writes only its empty fields.'),
  mapping: jsonMapping('columns and fields')
    .optional()
    .describe(
      "JSON, from a column's heading or key to a field. `metadata` keeps a column there, and `ignore` or `null` leaves it out.",
    ),
  status_mapping: jsonMapping('values and statuses')
    .optional()
    .describe('JSON, from a value in the status column to a status. `null` keeps the value in `metadata`.'),
  date_order: z
    .enum(['dmy', 'mdy'])
    .optional()
    .describe('For dates like 01/02/2026, where no other date in the file shows the order.'),
  encoding: label(40)
    .optional()
    .describe('Such as `windows-1252`, for a file without a byte-order mark. Default: the `charset`, or else UTF-8.'),
  sheet: text(255).min(1).optional().describe('Of a workbook. Default: the first that has contacts.'),
  header_row: queryInteger(0, 1_000)
    .optional()
    .describe('Its number, where the guess is wrong. 0 says that there is none.'),
});
export type ImportQuery = z.output<typeof importQuerySchema>;

const place = {
  line: z.int().describe('Where the row starts in the file.'),
  row: z.int().describe('Its number in a spreadsheet.'),
};

const note = z
  .object({
    ...place,
    column: z.string().nullable().describe('The heading, where one column is at fault.'),
    value: z.string().nullable(),
    message: z.string(),
  })
  .meta({ id: 'ImportNote' });
export type ImportNote = z.infer<typeof note>;

const warning = note.extend({ rows: z.int().describe('How many rows it is about.') }).meta({ id: 'ImportWarning' });
export type ImportWarning = z.infer<typeof warning>;

const statusValue = z
  .object({ value: z.string(), status: z.string().nullable().describe('Null where it means none.'), rows: z.int() })
  .meta({ id: 'ImportStatus' });

const values = z.record(z.string(), z.unknown());

const sampleRow = z
  .object({
    ...place,
    effect: z.enum(['created', 'updated', 'unchanged']),
    record: values.describe('The fields as they are stored, or would be.'),
    overwrites: values.describe('The stored values that it replaces, by field or `metadata.KEY`.'),
  })
  .meta({ id: 'ImportSampleRow' });

export const countFields = {
  rows: z.int().describe('The sum of `created`, `updated`, `unchanged` and `failed`.'),
  created: z.int(),
  updated: z.int(),
  unchanged: z.int(),
  failed: z.int(),
};
export type Counts = Record<keyof typeof countFields, number>;

export const importSummarySchema = z
  .object({
    id: z.string().nullable().describe("Of the import's record. A dry run leaves none."),
    dry_run: z.boolean(),
    ...countFields,
    errors: z.array(note).describe('The rows that failed, up to 1,000 of them.'),
    warnings: z.array(warning).describe('Values that are not stored as the file has them: the first of each column.'),
    over_cap: z
      .object({ rows: z.int(), cap: z.string(), limit: z.int(), upgrade_url: z.string().optional() })
      .nullable()
      .describe("The failed rows for which the plan's cap has no room, if there are any."),
    sample: z.array(sampleRow).describe('The first 10 records.'),
    overwritten: z
      .array(
        z
          .object({ field: z.string(), records: z.int(), ...place, from: z.string(), to: z.string() })
          .meta({ id: 'ImportOverwrite' }),
      )
      .describe('Each field in which stored values are replaced, up to 100: in how many records, and the first case.'),
    columns: z.array(importColumn).describe('How each column was read.'),
    fields: z.array(z.string()).describe('What `mapping` can make of a column.'),
    statuses: z.array(statusValue).describe('How each value in the status column was read, up to 100 of them.'),
    header_row: z.int().describe('0 where there is none.'),
    date_order: z.enum(['dmy', 'mdy']).nullable(),
    encoding: z.string(),
    separator: z.string(),
    sheet: z.string().nullable(),
    sheets: z.array(z.string()).describe("All of a workbook's."),
  })
  .meta({ id: 'ImportSummary' });
export type ImportSummary = z.infer<typeof importSummarySchema>;
