import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Effect, OperationWriter } from '@ropeline/batches';
import type { WriteContext } from '@ropeline/database';
import { invalid } from '@ropeline/errors';
import type { Event } from '@ropeline/events';
import type { Metadata } from '@ropeline/fields';
import { Contact, type Reading } from './contact';
import { type DateOrder, orderShownBy } from './dates';
import type { Format } from './format';
import { announcement } from './import-completed';
import type { ImportQuery, ImportSummary } from './import.schemas';
import { findLayout, type Layout } from './layout';
import { readGroup } from './read-group';
import { readRows } from './read-rows';
import { Repeats } from './repeats';
import type { SpooledFile } from './spooled-file';
import { addChunk, emptySummary, type Entry, type Failure } from './summary';

/** Small enough that whoever waits behind a chunk hardly notices. */
const CHUNK_ROWS = 200;
const CHUNK_CHARACTERS = 64 * 1024;

type Data = { metadata?: Metadata | null };

/** Where a file's records go. */
export interface Destination<Item, Operation> {
  writer: Pick<OperationWriter<unknown, Operation, { effect: Effect }, never>, 'many'>;
  owner: number;
  operationFor: (item: Item) => Operation;
  completedEvent: (summary: ImportSummary) => Event;
}

/** An upload, and where to tell how much of it has been imported, from 0 to 1. */
export interface Upload {
  file: SpooledFile;
  reportProgress: (share: number) => void;
}

/** Reads the file through once, so that one that cannot be read is refused untouched, and then commits it in chunks. */
export async function importFile<Field extends string, Item extends Data, Operation>(
  context: WriteContext,
  { file, reportProgress }: Upload,
  query: ImportQuery,
  format: Format<Field, Item>,
  { writer, owner, operationFor, completedEvent }: Destination<Item, Operation>,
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
  let characters = 0;
  // The next chunk is read while the database works on this one.
  const commit = async (isLast: boolean) => {
    const chunk = { entries, failures };
    [entries, failures, characters] = [[], [], 0];
    const before = { ...(await committed), warnings: [...warnings.values()] };
    // The embedded database serves one at a time. Requests that came meanwhile need a turn to be read and one to get in line.
    await nextTurn();
    await nextTurn();
    const operations = chunk.entries.map(({ item }) => operationFor(item));
    // The idempotency record commits with the last chunk, so that sending an interrupted import again finishes it.
    const commitWith = isLast ? [...context.commitWith.splice(0), announcement(completedEvent)] : [];
    const request = { owner, operations, isImport: true, dryRun: query.dry_run };
    committed = writer.many({ workspaceId: context.workspaceId, isPatient: true, commitWith }, request, (effects) =>
      addChunk(before, chunk, effects),
    );
    // Its failure is met at the next commit.
    committed.catch(() => undefined);
  };

  for await (const rows of readRows(file, layout, layout.headerLine, reportProgress)) {
    for (const row of rows) {
      if (entries.length + failures.length >= CHUNK_ROWS || characters >= CHUNK_CHARACTERS) await commit(false);
      for (const cell of row.cells) characters += cell.length;
      const group = repeats.group(format.identify(new Contact(row, reading)), row);
      const entry = await readGroup(group, reading, format, failures);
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
