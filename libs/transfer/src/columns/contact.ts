import { type ApiError, parseWithoutRounding } from '@ropeline/errors';
import type { Metadata } from '@ropeline/fields';
import { readAddress, withoutInvisible } from '../cells/addresses';
import { type DateOrder, readDate } from '../cells/dates';
import { unguardFormula } from '../cells/formulas';
import { VALUE_JOINER } from '../cells/lists';
import { excerpt, isPlaceholder } from '../cells/words';
import type { Row } from '../files/read-rows';
import type { ImportNote } from '../importing/import.schemas';
import type { ContactField } from './headings';
import { IGNORED, type Layout } from './layout';
import type { Statuses } from './statuses';

/** How a spreadsheet saves a long number, without its last digits. */
const ROUNDED_NUMBER = /^\+?\d(?:[.,]\d+)?E\+\d\d?$/i;
/** In our own export, a short one such as `5E+12` is more likely what was stored. */
const PLAINLY_ROUNDED = /[.,]\d{3}/;
const ODD_SPACE = /[\xa0\u2007\u202f]/g;
const ZERO_WIDTH_SPACE = /[\u200b\u2060\ufeff]/g;
const BEYOND_ASCII = /[\x80-\uffff]/;

/** What is known of the whole file when its rows are read. */
export interface Reading {
  layout: Layout;
  statuses: Statuses;
  dateOrder?: DateOrder;
  /** Told of a value that could not be used, and is kept in metadata instead. */
  warn?: (row: Row, column: number, problem: string) => void;
}

/** One row, read field by field. Whatever no field takes ends up in `metadata`, so that nothing is lost. */
export class Contact<Field extends string = never> {
  private readonly taken: boolean[] = [];

  constructor(
    readonly row: Row,
    private readonly reading: Reading,
  ) {}

  /** The filled cells of the field's columns, which are left for `metadata` too. */
  peek(field: Field | ContactField): string[] {
    return this.columnsOf(field)
      .map((column) => this.cell(column))
      .filter(Boolean);
  }

  /** The best of the field's columns that is filled. An empty cell gives nothing, so it never erases a stored value. */
  text(field: Field | ContactField): string | undefined {
    return this.value(field, (text) => text);
  }

  /** Where `convert` gives nothing, the cell is left for `metadata`. */
  value<Value>(
    field: Field | ContactField,
    convert: (text: string, column: number) => Value | undefined,
  ): Value | undefined {
    for (const column of this.columnsOf(field)) {
      const text = this.tidy(this.cell(column));
      if (text === '') continue;
      const value = convert(text, column);
      if (value !== undefined) this.taken[column] ??= true;
      return value;
    }
    return undefined;
  }

  email(): string | undefined {
    return this.isFromOurExport ? this.text('email') : this.address()?.address || undefined;
  }

  name(): string | undefined {
    const whole = this.text('name');
    if (whole) return whole;
    const [first, middle, last] = [this.text('first_name'), this.text('middle_name'), this.text('last_name')];
    // Some people put their whole name where the last is asked for.
    const parts = last?.startsWith(`${first} `) && !middle ? [last] : [first, middle, last];
    return parts.filter(Boolean).join(' ') || this.address()?.name;
  }

  phone(): string | undefined {
    return this.value('phone', (text, column) => {
      if (!this.identifies(text, column)) return undefined;
      // Facebook marks its numbers so that spreadsheets leave them alone.
      return this.isFromOurExport ? text : withoutInvisible(this.firstOf(text, column)).replace(/^p:/, '') || undefined;
    });
  }

  /** As `text`, for an id, of which every digit counts. */
  identifier(field: Field): string | undefined {
    return this.value(field, (text, column) => (this.identifies(text, column) ? text : undefined));
  }

  /** @returns `unknown` for a value that has no meaning yet. */
  status<Status extends string>(known: readonly Status[]): Status | 'unknown' | undefined {
    const meaning = this.value('status', (text) => this.reading.statuses.meaningOf(text) ?? undefined);
    if (meaning) return known.find((status) => status === meaning);
    const [text] = this.peek('status');
    return text && this.reading.statuses.meaningOf(text) !== null ? 'unknown' : undefined;
  }

  date(field: Field): Date | undefined {
    return this.value(field, (text, column) => {
      const date = readDate(text, this.reading.dateOrder);
      if (date instanceof Date) return date;
      const problem =
        date === 'ambiguous'
          ? 'could have its day or its month first: choose the date order (date_order=dmy or mdy)'
          : 'is not a date that can be read';
      this.reading.warn?.(this.row, column, problem);
      return undefined;
    });
  }

  /** Read it last. */
  metadata(): Metadata | undefined {
    const [json] = this.columnsOf('metadata').filter((column) => this.cell(column));
    const own = json === undefined ? undefined : jsonObject(this.row.cells[json]!.trim());
    const rest = this.reading.layout.columns.flatMap(({ key, field }, column) => {
      const text = this.taken[column] || field === IGNORED || (own && column === json) ? '' : this.cell(column);
      return text ? [[key, text] as const] : [];
    });
    return rest.length > 0 ? { ...own, ...Object.fromEntries(rest) } : own;
  }

  /** Reports that the field's cell is kept in metadata, and why. */
  warn(field: Field | ContactField, problem: string): void {
    const column = this.columnsOf(field).find((each) => this.cell(each));
    if (column !== undefined) this.reading.warn?.(this.row, column, problem);
  }

  /** Says where in the row the fault is. */
  explain(error: ApiError): Pick<ImportNote, 'column' | 'value' | 'message'> {
    const field = error.detailsOf('DUPLICATE_LEAD')?.field ?? error.detailsOf('VALIDATION_FAILED')?.fields[0]?.path;
    const columns = this.columnsOf(field?.split('.', 1)[0] ?? '');
    const index = columns.find((column) => this.cell(column)) ?? columns[0];
    if (index === undefined) return { column: null, value: null, message: error.message };
    const [column, value] = [excerpt(this.reading.layout.columns[index]!.heading), excerpt(this.cell(index))];
    return { column, value, message: `${error.message} (${column}: "${value}")` };
  }

  get isFromOurExport(): boolean {
    return this.reading.layout.isOurExport;
  }

  private columnsOf(field: string): number[] {
    return this.reading.layout.sources.get(field) ?? [];
  }

  private address(): ReturnType<typeof readAddress> | undefined {
    return this.value('email', (text, column) => readAddress(this.firstOf(text, column)));
  }

  /** The first of several values in one cell, all of which then stay in `metadata`. */
  private firstOf(text: string, column: number): string {
    if (!text.includes(VALUE_JOINER)) return text;
    this.taken[column] = false;
    return text.split(VALUE_JOINER, 1)[0]!;
  }

  /** Whether a phone or an id is someone's own. Different people would be merged by one that is not. */
  private identifies(text: string, column: number): boolean {
    if (!this.isFromOurExport && isPlaceholder(text)) return false;
    if (!ROUNDED_NUMBER.test(text) || (this.isFromOurExport && !PLAINLY_ROUNDED.test(text))) return true;
    this.reading.warn?.(this.row, column, 'has lost digits in a spreadsheet: format the column as text there');
    return false;
  }

  private tidy(text: string): string {
    if (this.isFromOurExport || !BEYOND_ASCII.test(text)) return text;
    return text.replace(ODD_SPACE, ' ').replace(ZERO_WIDTH_SPACE, '').trim();
  }

  private cell(column: number): string {
    const text = unguardFormula(this.row.cells[column]?.trim() ?? '');
    // A program that changes a file's line ends changes those inside its cells too.
    return this.isFromOurExport || !text.includes('\r') ? text : text.replace(/\r\n?/g, '\n');
  }
}

function jsonObject(text: string): Metadata | undefined {
  try {
    return text.startsWith('{') ? (parseWithoutRounding(text) as Metadata) : undefined;
  } catch {
    return undefined;
  }
}
