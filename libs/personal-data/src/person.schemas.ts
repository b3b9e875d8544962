import { soughtEmail } from '@ropeline/fields';
import { z } from 'zod';

export const personQuerySchema = z.strictObject({ email: soughtEmail });
export type PersonQuery = z.output<typeof personQuerySchema>;

const anyObject = z.record(z.string(), z.unknown());

/** What is stored about a person beside their records. */
export const tracesSchema = z.object({
  webhook_events: z.array(anyObject).describe('The payloads that are queued for webhooks, or kept in their logs.'),
  failed_import_rows: z.array(
    z.object({ import_id: z.string(), cells: z.array(z.string()), reason: z.string() }).meta({ id: 'FailedImportRow' }),
  ),
  is_complete: z.boolean().describe('False where a list was cut off at its newest 500 items.'),
});
export type Traces = z.infer<typeof tracesSchema>;

export const erasureSchema = z
  .object({ deleted: z.int().describe('How many records of theirs there were.') })
  .meta({ id: 'Erasure' });
export type Erasure = z.infer<typeof erasureSchema>;
