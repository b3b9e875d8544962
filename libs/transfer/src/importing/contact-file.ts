import { setImmediate as nextTurn } from 'node:timers/promises';
import { ApiError, invalid } from '@ropeline/errors';
import { type DateOrder, orderShownBy } from '../cells/dates';
import { excerpt } from '../cells/words';
import { Contact, type Reading } from '../columns/contact';
import type { ContactData, Format } from '../columns/format';
import { REASON_HEADING } from '../columns/headings';
import type { Layout } from '../columns/layout';
import { Statuses } from '../columns/statuses';
import type { Upload } from '../files/file-uploads';
import { openTable, type Table } from '../files/open-table';
import { LINE_BREAK, type Row } from '../files/read-rows';
import { SpooledFile } from '../files/spooled-file';
import { Entry } from './entry';
import type { ImportNote, ImportQuery, ImportWarning } from './import.schemas';
import { Repeats } from './repeats';

const MAX_ROWS = 10_000_000;
const ROWS_IN_A_TURN = 200;

export interface Failure {
  note: ImportNote;
  /** Those that may be kept. */
  cells: string[];
  email: string | undefined;
}

/** An upload that has been read through once, so that one that cannot be read is refused before anything is written. */
export class ContactFile<Field extends string, Item extends ContactData> implements AsyncDisposable {
  rowCount = 0;
  readonly reading: Reading;
  private readonly warned = new Map<number, ImportWarning>();

  private constructor(
    readonly table: Table,
    readonly format: Format<Field, Item>,
    readonly query: ImportQuery,
    readonly reportProgress: Upload['reportProgress'],
    private readonly scratch: SpooledFile,
    private readonly repeats: Repeats,
  ) {
    this.reading = { layout: table.layout, statuses: new Statuses(format, query.status_mapping) };
  }

  static async open<Field extends string, Item extends ContactData>(
    upload: Upload,
    format: Format<Field, Item>,
    query: ImportQuery,
  ): Promise<ContactFile<Field, Item>> {
    const scratch = await SpooledFile.create();
    let repeats: Repeats | undefined;
    try {
      const table = await openTable(upload, scratch, format, query);
      repeats = await Repeats.create(table.size);
      const file = new ContactFile(table, format, query, upload.reportProgress, scratch, repeats);
      await file.survey();
      return file;
    } catch (error) {
      await Promise.all([scratch[Symbol.asyncDispose](), repeats?.[Symbol.asyncDispose]()]);
      throw error;
    }
  }

  /** Of the rows that `entries` has given so far. */
  get warnings(): ImportWarning[] {
    const warnings = Array.from(this.warned.values(), (warning) => ({ ...warning }));
    const { doubtful, separator } = this.table.layout;
    if (!doubtful) return warnings;
    const value = excerpt(doubtful.cells.join(separator));
    const message = `"${value}" is taken for a header or a title, and is not imported. If it is someone's row, set the header row to 0 (header_row=0).`;
    return [{ ...this.placeOf(doubtful), column: null, value, message, rows: 1 }, ...warnings];
  }

  /** For its failed rows. A file without a header gets one, by which its columns are read the same again. */
  get headings(): string[] {
    const { columns, headerRow } = this.table.layout;
    return this.keptOf(columns.map(({ heading, field = heading }) => (headerRow > 0 ? heading : field)));
  }

  /** Every row, a few at a time. */
  async *contacts(): AsyncGenerator<Contact<Field>[]> {
    for await (const rows of this.table.rows()) {
      for (let start = 0; start < rows.length; start += ROWS_IN_A_TURN) {
        if (start > 0) await nextTurn();
        yield rows.slice(start, start + ROWS_IN_A_TURN).map((row) => new Contact(row, this.reading));
      }
    }
  }

  /** The rows about each record as one entry, where the first of them stands. A row that is not valid fails alone. */
  async *entries(): AsyncGenerator<Entry<Item> | Failure> {
    const reading: Reading = { ...this.reading, warn: this.warn.bind(this) };
    let index = 0;
    for await (const contacts of this.contacts()) {
      // Rows that merge fill no chunk, and the caller must still hear that the import is alive.
      this.reportProgress(0);
      for (const contact of contacts) {
        if (!this.repeats.take(index++)) continue;
        const first = this.read(contact.row, reading);
        let entry = first instanceof ApiError ? undefined : new Entry(first, contact.row);
        if (first instanceof ApiError) yield this.failureOf(contact.row, first);

        const later = this.repeats.following(this.format.identify(contact));
        if (later) {
          for await (const row of later) {
            const item = this.read(row, reading);
            const fault = item instanceof ApiError ? item : entry?.add(item, row, this.format);
            if (fault) yield this.failureOf(row, fault);
            else entry ??= new Entry(item as Item, row);
            this.reportProgress(0);
          }
        }
        if (entry) yield entry;
      }
    }
  }

  /** Where a row is. A sheet has no lines but its rows. */
  placeOf({ line, number }: Row): Pick<ImportNote, 'line' | 'row'> {
    return { line: this.table.sheet === null ? line : number, row: number };
  }

  /** A warning about all of a field's column. */
  noteOn(field: Field, message: string): ImportWarning {
    const { columns, sources, firstRow } = this.table.layout;
    const column = excerpt(columns[sources.get(field)![0]!]!.heading);
    const rows = this.rowCount;
    return { line: firstRow, row: firstRow, column, value: null, message: `${column}: ${message}`, rows };
  }

  failureOf(row: Row, error: ApiError): Failure {
    const contact = new Contact(row, this.reading);
    const note = { ...this.placeOf(row), ...contact.explain(error) };
    return { note, email: contact.email(), cells: this.keptOf(row.cells) };
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await Promise.all([this.scratch[Symbol.asyncDispose](), this.repeats[Symbol.asyncDispose]()]);
  }

  private async survey(): Promise<void> {
    const orders = new Set<DateOrder | undefined>();
    for await (const contacts of this.contacts()) {
      if ((this.rowCount += contacts.length) > MAX_ROWS)
        throw new ApiError('PAYLOAD_TOO_LARGE', `The file has more than ${MAX_ROWS.toLocaleString('en')} rows.`, {
          suggestion: 'Split it, and import each part.',
        });
      for (const contact of contacts) {
        this.repeats.note(contact.row, this.format.identify(contact));
        orders.add(contact.value(this.format.dateField, orderShownBy));
        const status = contact.text('status');
        if (status) this.reading.statuses.count(status);
      }
    }
    if (this.rowCount === 0)
      throw invalid('', `The file has a header in row ${this.table.layout.headerRow}, and no rows below it`);
    orders.delete(undefined);
    // A column that shows both orders proves neither.
    this.reading.dateOrder = this.query.date_order ?? (orders.size === 1 ? [...orders][0] : undefined);
  }

  /** Without the reason of an earlier failure, and what is never stored in clear. */
  private keptOf(cells: string[]): string[] {
    const { columns } = this.table.layout;
    const { unstoredFields = [] } = this.format;
    return cells.filter((_, index) => {
      const { key, field = '' } = columns[index] ?? {};
      return key !== REASON_HEADING && !unstoredFields.includes(field);
    });
  }

  private read(row: Row, reading: Reading): Item | ApiError {
    return shapeFault(row, reading.layout) ?? this.format.read(new Contact(row, reading));
  }

  private warn(row: Row, index: number, problem: string): void {
    const earlier = this.warned.get(index);
    if (earlier) return void (earlier.rows += 1);
    const [column, value] = [excerpt(this.table.layout.columns[index]!.heading), excerpt(row.cells[index]!.trim())];
    const message = `${column}: "${value}" ${problem}. Such values are kept in metadata.`;
    this.warned.set(index, { ...this.placeOf(row), column, value, message, rows: 1 });
  }
}

function shapeFault({ cells }: Row, { columns, separator, isOurExport }: Layout): ApiError | undefined {
  if (cells.some((cell, column) => column >= columns.length && cell.trim() !== '')) {
    return invalid('', `The row has more cells than the header's ${columns.length}. Is a separator in it unquoted?`);
  }
  // The parser leaves a quote in place when it finds no proper end for it.
  const holdsRows = (cell: string) =>
    cell
      .split(LINE_BREAK)
      .slice(1)
      .some((line) => line.split(separator).length >= columns.length);
  const swallowsRows = (cell: string, column: number) =>
    cell.startsWith('"') && (columns[column]?.field ? /[\r\n]/.test(cell) : holdsRows(cell));
  if (!isOurExport && cells.some(swallowsRows))
    return invalid('', 'A quote is not closed, so the row runs on into the lines below');
  return undefined;
}
