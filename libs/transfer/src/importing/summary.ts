import { isDeepStrictEqual } from 'node:util';
import type { Effect } from '@ropeline/batches';
import { ApiError } from '@ropeline/errors';
import type { Metadata } from '@ropeline/fields';
import { excerpt } from '../cells/words';
import type { ContactData } from '../columns/format';
import { describeColumn, KEPT, targetsOf } from '../columns/layout';
import type { Chunk } from './chunker';
import type { ContactFile, Failure } from './contact-file';

import { isEmpty } from './existing';
import type { ImportSummary } from './import.schemas';

const MAX_ERRORS = 1_000;
const MAX_OVERWRITTEN = 100;
const SAMPLE_SIZE = 10;

export interface StoredContact {
  id: string;
  metadata: Metadata;
}

/** What a write did with an entry. */
export interface Result<Stored> {
  effect: Effect;
  record: Stored;
  /** Of an update, the record as it was. */
  previous?: Stored;
  /** Another record that it changed on the way. */
  affected?: Stored;
}

/** An import as it stands after a chunk, and the rows that failed in that chunk. */
export interface Progress {
  summary: ImportSummary;
  failures: Failure[];
}

export function emptySummary<Field extends string, Item extends ContactData>(
  id: string | null,
  { table, reading, format, query }: ContactFile<Field, Item>,
): ImportSummary {
  const { layout, encoding, sheet, sheets } = table;
  return {
    id,
    dry_run: query.dry_run,
    ...{ rows: 0, created: 0, updated: 0, unchanged: 0, failed: 0 },
    over_cap: null,
    ...{ errors: [], warnings: [], sample: [], overwritten: [] },
    columns: layout.columns.map(describeColumn),
    fields: targetsOf(format),
    statuses: reading.statuses.found,
    header_row: layout.headerRow,
    date_order: reading.dateOrder ?? null,
    encoding,
    separator: layout.separator,
    sheet,
    sheets,
  };
}

/** Pure, because a transaction that loses a race runs again. */
export function addChunk<Field extends string, Item extends ContactData, Stored extends StoredContact>(
  before: ImportSummary,
  file: ContactFile<Field, Item>,
  chunk: Chunk<Item>,
  results: (Result<Stored> | ApiError)[],
  shownFields: readonly (keyof Stored & string)[],
): Progress {
  const summary = { ...before, sample: [...before.sample], failed: before.failed + chunk.failures.length };
  const overwritten = new Map(before.overwritten.map((each) => [each.field, { ...each }]));
  const failures = [...chunk.failures];

  chunk.entries.forEach(({ rows, rowCount, amendments }, index) => {
    const result = results[index]!;
    if (result instanceof ApiError) {
      summary.failed += rowCount;
      const cap = result.detailsOf('PLAN_LIMIT_REACHED');
      if (cap) summary.over_cap = { ...cap, rows: (summary.over_cap?.rows ?? 0) + rowCount };
      for (const row of rows) failures.push(file.failureOf(row, result));
      return;
    }
    const effect = result.effect as Exclude<Effect, 'deleted'>;
    const changes = effect === 'unchanged' ? 0 : 1 + amendments;
    const created = Number(effect === 'created');
    summary.created += created;
    summary.updated += changes - created;
    summary.unchanged += rowCount - changes;

    const place = file.placeOf(rows[0]!);
    const replaced = replacedValues(result, shownFields);
    for (const { field, from, to } of replaced) {
      const known = overwritten.get(field);
      if (known) known.records += 1;
      else if (overwritten.size < MAX_OVERWRITTEN)
        overwritten.set(field, { field, records: 1, ...place, from: textOf(from), to: textOf(to) });
    }
    if (summary.sample.length < SAMPLE_SIZE) {
      const record = Object.fromEntries(shownFields.map((field) => [field, result.record[field]]));
      const overwrites = Object.fromEntries(replaced.map(({ field, from }) => [field, from]));
      summary.sample.push({ ...place, effect, record, overwrites });
    }
  });

  summary.rows = summary.created + summary.updated + summary.unchanged + summary.failed;
  summary.overwritten = [...overwritten.values()];
  const lastListed = before.errors[MAX_ERRORS - 1]?.row ?? Infinity;
  const notes = failures.map(({ note }) => note).filter(({ row }) => row < lastListed);
  if (notes.length > 0)
    summary.errors = [...before.errors, ...notes].sort((a, b) => a.row - b.row).slice(0, MAX_ERRORS);
  return { summary, failures };
}

/** Lists are left out, since an import only adds to them. */
function replacedValues<Stored extends StoredContact>(
  { previous, record }: Result<Stored>,
  fields: readonly (keyof Stored & string)[],
): { field: string; from: unknown; to: unknown }[] {
  if (!previous) return [];
  const plain = fields.filter((field) => field !== 'metadata' && !Array.isArray(previous[field]));
  return [
    ...plain.map((field) => ({ field, from: previous[field], to: record[field] })),
    ...Object.entries(previous.metadata).map(([key, from]) => ({
      field: `${KEPT}.${key}`,
      from,
      to: record.metadata[key],
    })),
  ].filter(({ from, to }) => !isEmpty(from) && !isDeepStrictEqual(from, to));
}

function textOf(value: unknown): string {
  return excerpt(typeof value === 'string' ? value : JSON.stringify(value));
}
