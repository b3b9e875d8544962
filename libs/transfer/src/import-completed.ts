import type { CommitHook } from '@ropeline/database';
import { type Event, publishStatements } from '@ropeline/events';
import { z } from 'zod';
import { type ImportSummary, importSummarySchema } from './import.schemas';

/** Holds only counts, so the apps that import share the event. */
export const importCompletedSchema = z.object({
  resource: z.string(),
  waitlist: z.string().optional(),
  ...importSummarySchema.pick({ rows: true, created: true, updated: true, unchanged: true, failed: true }).shape,
});

/** Commits with an import's last chunk, in place of an event for each row. */
export function announcement(eventOf: (summary: ImportSummary) => Event): CommitHook<ImportSummary, Event> {
  return { rowsFor: (summary) => (summary.dry_run ? [] : [eventOf(summary)]), statementsFor: publishStatements };
}
