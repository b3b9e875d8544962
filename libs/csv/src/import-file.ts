import { isDeepStrictEqual } from 'node:util';
import { ApiError, invalid } from '@ropeline/errors';
import type { Metadata } from '@ropeline/fields';
import { Contact, type Reading } from './contact';
import { type DateOrder, orderShownBy } from './dates';
import type { Format } from './format';
import type { ImportQuery, ImportSummary } from './import.schemas';
import { findLayout, KEPT, type Layout } from './layout';
import { readRows, type Row } from './read-rows';
import { Repeats } from './repeats';
import type { SpooledFile } from './spooled-file';

/** Small enough that whoever waits behind a chunk hardly notices. */
const CHUNK_ROWS = 500;
const MAX_ERRORS = 1_000;

type Data = { metadata?: Metadata | null };
export type Effects = ({ effect: string } | ApiError)[];

export interface Destination<Item> {
  /**
   * Applies a chunk in one transaction, or in a dry run only works out its effects, and gives what `summarize` makes of them.
   * The last chunk's summary is the import's reply.
   */
  apply(items: Item[], summarize: (effects: Effects) => ImportSummary, isLast: boolean): Promise<ImportSummary>;
}

/** An upload, and where to tell how much of it has been imported, from 0 to 1. */
export interface Upload {
  file: SpooledFile;
  reportProgress: (share: number) => void;
}

/** The valid rows about one record, as one write. */
interface Entry<Item> {
  item: Item;
  lines: number[];
  /** How many of the later rows added anything. */
  amendments: number;
}

type Failure = ImportSummary['errors'][number];

/** Reads the file through once, so that one that cannot be read is refused untouched, and then commits it in chunks. */
export async function importFile<Field extends string, Item extends Data>(
  { file, reportProgress }: Upload,
  query: ImportQuery,
  format: Format<Field, Item>,
  destination: Destination<Item>,
): Promise<ImportSummary> {
  const layout = await findLayout(file, format, query.mapping ?? {});
  const { repeats, dateOrder } = await survey(file, layout, format);
  const warnings = new Map<number, Failure>();
  const reading: Reading = {
    layout,
    dateOrder: query.date_order ?? dateOrder,
    warn(line, column, problem) {
      if (!warnings.has(column))
        warnings.set(column, {
          line,
          message: `${layout.columns[column]!.heading}: ${problem}. Such values are kept in metadata.`,
        });
    },
  };

  let committed = Promise.resolve(emptySummary(layout, query));
  let entries: Entry<Item>[] = [];
  let failures: Failure[] = [];
  // The next chunk is read while the database works on this one.
  const commit = async (isLast: boolean) => {
    const chunk = { entries, failures };
    [entries, failures] = [[], []];
    const before = { ...(await committed), warnings: [...warnings.values()] };
    committed = destination.apply(
      chunk.entries.map(({ item }) => item),
      (effects) => addChunk(before, chunk, effects),
      isLast,
    );
    // Its failure is met at the next commit.
    committed.catch(() => undefined);
  };

  for await (const rows of readRows(file, layout, layout.headerLine, reportProgress)) {
    for (const row of rows) {
      if (entries.length + failures.length >= CHUNK_ROWS) await commit(false);
      const entry = readGroup(
        repeats.group(format.identify(new Contact(row, reading)), row),
        reading,
        format,
        failures,
      );
      if (entry) entries.push(entry);
    }
  }
  await commit(true);
  return committed;
}

async function survey<Field extends string>(
  file: SpooledFile,
  layout: Layout,
  format: Pick<Format<Field, Data>, 'identify' | 'dateField'>,
) {
  const repeats = new Repeats(file.size);
  const orders = new Set<DateOrder | undefined>();
  let isEmpty = true;
  for await (const rows of readRows(file, layout, layout.headerLine)) {
    for (const row of rows) {
      const contact = new Contact<Field>(row, { layout });
      repeats.note(format.identify(contact), row);
      orders.add(contact.value(format.dateField, orderShownBy));
      isEmpty = false;
    }
  }
  if (isEmpty) throw invalid('', `The file has a header at line ${layout.headerLine}, and no rows below it`);
  orders.delete(undefined);
  // A column that shows both orders proves neither.
  return { repeats, dateOrder: orders.size === 1 ? [...orders][0] : undefined };
}

/** Later rows win, field by field. A row that is not valid fails alone. */
function readGroup<Field extends string, Item extends Data>(
  rows: Row[],
  reading: Reading,
  format: Format<Field, Item>,
  failures: Failure[],
) {
  let entry: Entry<Item> | undefined;
  for (const row of rows) {
    const item = shapeFault(row, reading.layout) ?? format.read(new Contact(row, reading));
    if (item instanceof ApiError) {
      failures.push({ line: row.line, message: item.message });
    } else if (entry) {
      const filled = Object.fromEntries(Object.entries<unknown>(item).filter(([, value]) => value !== undefined));
      const metadata = item.metadata ? { ...entry.item.metadata, ...item.metadata } : entry.item.metadata;
      const merged = { ...entry.item, ...filled, metadata, ...format.lasting?.(entry.item) };
      entry.amendments += Number(!isDeepStrictEqual(merged, entry.item));
      entry.item = merged;
      entry.lines.push(row.line);
    } else {
      entry = { item, lines: [row.line], amendments: 0 };
    }
  }
  return entry;
}

function shapeFault({ cells }: Row, { columns, isOurExport }: Layout): ApiError | undefined {
  if (cells.some((cell, column) => column >= columns.length && cell.trim() !== '')) {
    return invalid('', `The row has more cells than the header's ${columns.length}. Is a separator in it unquoted?`);
  }
  // The parser leaves a quote in place when it finds no proper end for it.
  const swallowsRows = (cell: string, column: number) =>
    cell.startsWith('"') && columns[column]?.field && /[\r\n]/.test(cell);
  if (!isOurExport && cells.some(swallowsRows))
    return invalid('', 'A quote is not closed, so the row runs on into the lines below');
  return undefined;
}

function emptySummary({ columns, encoding, separator }: Layout, { dry_run }: ImportQuery): ImportSummary {
  const counts = { rows: 0, created: 0, updated: 0, unchanged: 0, failed: 0 };
  const read = columns.map(({ heading, key, field }) => ({ column: heading, field: field ?? `${KEPT}.${key}` }));
  return { dry_run, ...counts, errors: [], warnings: [], columns: read, encoding, separator };
}

/** Pure, because a transaction that loses a race runs again. */
function addChunk(
  before: ImportSummary,
  chunk: { entries: Entry<unknown>[]; failures: Failure[] },
  effects: Effects,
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
