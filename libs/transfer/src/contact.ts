import type { Metadata } from '@ropeline/fields';
import { unguardFormula, VALUE_JOINER } from './cells';
import { type DateOrder, readDate } from './dates';
import type { ContactField } from './format';
import { bare, IGNORED, type Layout } from './layout';
import type { Row } from './read-rows';

/** What is known of the whole file when its rows are read. */
export interface Reading {
  layout: Layout;
  dateOrder?: DateOrder;
  /** Told of a value that could not be used, and is kept in metadata instead. */
  warn?: (line: number, column: number, problem: string) => void;
}

/** One row, read field by field. Whatever no field takes ends up in `metadata`, so that nothing is lost. */
export class Contact<Field extends string> {
  private readonly taken: boolean[] = [];

  constructor(
    private readonly row: Row,
    private readonly reading: Reading,
  ) {}

  get isFromOurExport(): boolean {
    return this.reading.layout.isOurExport;
  }

  /** As `text`, but the cell is left for `metadata` too. */
  peek(field: Field): string | undefined {
    return this.reading.layout.sources
      .get(field)
      ?.map((column) => this.cell(column))
      .find(Boolean);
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
    for (const column of this.reading.layout.sources.get(field) ?? []) {
      const text = this.cell(column);
      if (text === '') continue;
      const value = convert(text, column);
      if (value !== undefined) this.taken[column] ??= true;
      return value;
    }
    return undefined;
  }

  /** The first of several values in one cell, all of which then stay in `metadata`. */
  single(field: Field | ContactField): string | undefined {
    return this.value(field, (text, column) => {
      if (this.isFromOurExport || !text.includes(VALUE_JOINER)) return text;
      this.taken[column] = false;
      return text.split(VALUE_JOINER, 1)[0];
    });
  }

  name(): string | undefined {
    return (
      this.text('name') ??
      ([this.text('first_name'), this.text('middle_name'), this.text('last_name')].filter(Boolean).join(' ') ||
        undefined)
    );
  }

  phone(): string | undefined {
    // Facebook marks its numbers so that spreadsheets leave them alone.
    return this.isFromOurExport ? this.text('phone') : this.single('phone')?.replace(/^p:/, '') || undefined;
  }

  /** @param choices By spelling, in lower case and without spaces or punctuation. */
  choice<Value>(field: Field, choices: ReadonlyMap<string, Value>): Value | undefined {
    return this.value(field, (text) => choices.get(bare(text)));
  }

  date(field: Field): Date | undefined {
    return this.value(field, (text, column) => {
      const date = readDate(text, this.reading.dateOrder);
      if (date instanceof Date) return date;
      const problem =
        date === 'ambiguous'
          ? 'could have its day or its month first: say which with date_order=dmy or mdy'
          : 'is not a date that can be read';
      this.reading.warn?.(this.row.line, column, `"${text.slice(0, 50).toWellFormed()}" ${problem}`);
      return undefined;
    });
  }

  /** Read it last. */
  metadata(): Metadata | undefined {
    const own = this.value('metadata', jsonObject);
    const rest = this.reading.layout.columns.flatMap(({ key, field }, column) => {
      const text = this.taken[column] || field === IGNORED ? '' : this.cell(column);
      return text ? [[key, text] as const] : [];
    });
    return rest.length > 0 ? { ...own, ...Object.fromEntries(rest) } : own;
  }

  private cell(column: number): string {
    const text = unguardFormula(this.row.cells[column]?.trim() ?? '');
    // A program that changes a file's line ends changes those inside its cells too.
    return this.isFromOurExport || !text.includes('\r') ? text : text.replace(/\r\n?/g, '\n');
  }
}

function jsonObject(text: string): Metadata | undefined {
  try {
    return text.startsWith('{') ? (JSON.parse(text) as Metadata) : undefined;
  } catch {
    return undefined;
  }
}
