import { ApiError } from '@ropeline/errors';
import type { ImportQuery, ImportSummary } from './import.schemas';
import { KEPT, type Layout } from './layout';

const MAX_ERRORS = 1_000;

/** The valid rows about one record, as one write. */
export interface Entry<Item> {
  item: Item;
  lines: number[];
  /** How many of the later rows added anything. */
  amendments: number;
}

export type Failure = ImportSummary['errors'][number];

export function emptySummary({ columns, encoding, separator }: Layout, { dry_run }: ImportQuery): ImportSummary {
  const counts = { rows: 0, created: 0, updated: 0, unchanged: 0, failed: 0 };
  const read = columns.map(({ heading, key, field }) => ({ column: heading, field: field ?? `${KEPT}.${key}` }));
  return { dry_run, ...counts, errors: [], warnings: [], columns: read, encoding, separator };
}

/** Pure, because a transaction that loses a race runs again. */
export function addChunk(
  before: ImportSummary,
  chunk: { entries: Entry<unknown>[]; failures: Failure[] },
  effects: ({ effect: string } | ApiError)[],
): ImportSummary {
  const summary = { ...before };
  const failures = [...chunk.failures];
  chunk.entries.forEach(({ lines, amendments }, index) => {
    const outcome = effects[index]!;
    if (outcome instanceof ApiError) {
      for (const line of lines) failures.push({ line, message: outcome.message });
      return;
    }
    const changes = outcome.effect === 'unchanged' ? 0 : 1 + amendments;
    const created = Number(outcome.effect === 'created');
    summary.created += created;
    summary.updated += changes - created;
    summary.unchanged += lines.length - changes;
  });
  summary.failed += failures.length;
  summary.rows = summary.created + summary.updated + summary.unchanged + summary.failed;
  if (failures.length > 0)
    summary.errors = [...before.errors, ...failures].sort((a, b) => a.line - b.line).slice(0, MAX_ERRORS);
  return summary;
}
