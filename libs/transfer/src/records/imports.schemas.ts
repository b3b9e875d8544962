import { BY_CREATION, pageParameters } from '@ropeline/database';
import { type SchemasFor, text, timestamp } from '@ropeline/fields';
import { z } from 'zod';
import { countFields } from '../importing/import.schemas';
import { type Import, IMPORT_STATES, RESOURCES } from './import.entities';

export const importSchema = z
  .object({
    id: z.string(),
    resource: z.enum(RESOURCES),
    waitlist: z.string().nullable().describe('Its key, for subscribers.'),
    state: z.enum(IMPORT_STATES).describe('One that was `interrupted` is finished by sending its file again.'),
    progress: z.number().describe('From 0 to 1.'),
    total_rows: z.int().describe('In the file.'),
    ...countFields,
    failed_rows_kept: z.int().describe('How many of the failed rows were kept for download.'),
    created_at: timestamp,
    updated_at: timestamp,
  } satisfies SchemasFor<Import, 'tenant_id' | 'kept_bytes'> & { progress: z.ZodType })
  .meta({ id: 'Import' });
export type ShownImport = z.infer<typeof importSchema>;

export const importsQuerySchema = z.strictObject({
  resource: z.enum(RESOURCES).optional(),
  waitlist: text(100).optional().describe('Its key.'),
  ...pageParameters(BY_CREATION),
});
export type ImportsQuery = z.output<typeof importsQuerySchema>;
