import { setImmediate as nextTurn } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { ApiError, invalid } from '@ropeline/errors';
import { MAX_METADATA_BYTES, type Metadata } from '@ropeline/fields';
import { Contact, type Reading } from './contact';
import type { Format } from './format';
import type { Layout } from './layout';
import type { Row } from './read-rows';
import type { Entry, Failure } from './summary';

const ROWS_IN_A_TURN = 200;

type Data = { metadata?: Metadata | null };

/** Reads the rows about one record. Later rows win, field by field. A row that is not valid fails alone. */
export async function readGroup<Field extends string, Item extends Data>(
  rows: Row[],
  reading: Reading,
  format: Format<Field, Item>,
  failures: Failure[],
): Promise<Entry<Item> | undefined> {
  let entry: Entry<Item> | undefined;
  let metadata: MergedMetadata | undefined;
  for (const [index, row] of rows.entries()) {
    if (index % ROWS_IN_A_TURN === ROWS_IN_A_TURN - 1) await nextTurn();
    const item = shapeFault(row, reading.layout) ?? format.read(new Contact(row, reading));
    if (item instanceof ApiError) {
      failures.push({ line: row.line, message: item.message });
    } else if (!entry) {
      entry = { item, lines: [row.line], amendments: 0 };
    } else {
      const change = (metadata ??= new MergedMetadata(entry.item.metadata)).add(item.metadata);
      if (change === 'too large') {
        failures.push({
          line: row.line,
          message: `metadata: Must be at most 16 KB, once merged with line ${entry.lines[0]}`,
        });
        continue;
      }
      const filled = Object.fromEntries(Object.entries<unknown>(item).filter(([, value]) => value !== undefined));
      const merged = { ...entry.item, ...filled, metadata: entry.item.metadata, ...format.lasting?.(entry.item) };
      entry.amendments += Number(change === 'changed' || !isDeepStrictEqual(merged, entry.item));
      entry.item = merged;
      entry.lines.push(row.line);
    }
  }
  if (entry && metadata?.values.size) entry.item.metadata = Object.fromEntries(metadata.values);
  return entry;
}

/** Keeps its size as it goes, so that a row costs only what it brings. */
class MergedMetadata {
  readonly values = new Map<string, unknown>();
  /** As JSON: the opening brace, and each member with the comma or brace after it. */
  private bytes = 1;

  constructor(first: Data['metadata']) {
    this.add(first);
  }

  add(metadata: Data['metadata']): 'changed' | 'unchanged' | 'too large' {
    const sizeOf = (key: string, value: unknown) =>
      value === undefined ? 0 : Buffer.byteLength(JSON.stringify([key, value])) - 1;
    const changed = Object.entries(metadata ?? {}).filter(
      ([key, value]) => !isDeepStrictEqual(this.values.get(key), value),
    );
    const bytes = changed.reduce(
      (sum, [key, value]) => sum + sizeOf(key, value) - sizeOf(key, this.values.get(key)),
      this.bytes,
    );
    if (bytes > MAX_METADATA_BYTES) return 'too large';
    this.bytes = bytes;
    for (const [key, value] of changed) this.values.set(key, value);
    return changed.length > 0 ? 'changed' : 'unchanged';
  }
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
