import { BY_CREATION, pageParameters } from '@ropeline/database';
import { label, timestamp } from '@ropeline/fields';
import { z } from 'zod';
import { leadStatus } from '../leads/lead.schemas';

const statusOrNull = z.enum(leadStatus.options).nullable();

export const activitySchema = z
  .object({
    id: z.string(),
    lead_id: z.string(),
    type: z.enum(['note', 'status_change']),
    text: z.string().nullable().describe('Of a note.'),
    from_status: statusOrNull,
    to_status: statusOrNull,
    created_at: timestamp,
  })
  .meta({ id: 'Activity' });

export const newNoteSchema = z.strictObject({ text: label(10_000) });
export type NewNote = z.output<typeof newNoteSchema>;

export const activityQuerySchema = z.strictObject(pageParameters(BY_CREATION));
export type ActivityQuery = z.output<typeof activityQuerySchema>;
