import { z } from 'zod';

export const fieldFault = z
  .object({ path: z.string().describe('Dotted, and empty for the request as a whole.'), message: z.string() })
  .meta({ id: 'FieldFault' });
export type FieldFault = z.infer<typeof fieldFault>;

export const upgradeUrl = z.string().optional().describe('Where to move to a higher plan, if one would help.');

export const refusal = z.object({
  policy: z.string(),
  limit: z.int(),
  remaining: z.int(),
  reset_time: z.int().describe('The Unix second at which the next slot frees.'),
  window_size: z.int().describe('In seconds.'),
  retry_after: z.int().describe('In seconds.'),
  upgrade_url: upgradeUrl,
  resetTime: z.int().describe('The same as `reset_time`.'),
  retryAfter: z.int().describe('The same as `retry_after`.'),
});

/** How an import's summary and its refusal both show a column. */
export const importColumn = z
  .object({
    column: z.string(),
    key: z.string().describe("Names it in a mapping, even if its heading is empty or another's too."),
    field: z.string().describe('A field, `metadata.KEY` or `ignore`.'),
    example: z.string().nullable(),
  })
  .meta({ id: 'ImportColumn' });

/** What a caller needs to send a file again with other settings. */
export const UNREADABLE_FILE = {
  line: z.int().optional().describe('Of a file that does not decode: the first line at fault.'),
  readings: z
    .array(z.object({ encoding: z.string(), text: z.string() }).meta({ id: 'EncodingReading' }))
    .optional()
    .describe('That line in each likely encoding.'),
  columns: z.array(importColumn).optional().describe('Of a file in which no column was recognised.'),
  targets: z.array(z.string()).optional().describe('What `mapping` can make of those columns.'),
  sheet: z.string().optional().describe('Of a workbook: the one that was read.'),
  sheets: z.array(z.string()).optional(),
};
