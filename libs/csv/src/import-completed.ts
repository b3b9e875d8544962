import type { Rider } from '@ropeline/database';
import { type Event, publishing } from '@ropeline/events';
import type { ImportSummary } from './import.schemas';

/** Rides with an import's last chunk, in place of an event for each row. */
export function importCompleted(tenantId: number, about: object): Rider<ImportSummary, Event> {
  return {
    rowsFor: ({ dry_run, rows, created, updated, unchanged, failed }) =>
      dry_run
        ? []
        : [{ tenantId, type: 'import.completed', data: { ...about, rows, created, updated, unchanged, failed } }],
    saving: publishing,
  };
}
