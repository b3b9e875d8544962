import { Readable } from 'node:stream';
import { StreamableFile } from '@nestjs/common';
import type { Page } from '@ropeline/database';
import { stringify } from 'csv-stringify/sync';
import { guardedJson, guardFormula } from './cells/formulas';
import { writeList } from './cells/lists';

/** The first page is short. Each later one is as long as would make about this much text, going by the page before. */
const PAGE_CHARACTERS = 256 * 1024;
const [FIRST_PAGE_ROWS, MAX_PAGE_ROWS] = [25, 500];

type FetchPage<Item> = (page: { cursor?: string; limit: number }) => Promise<Page<Item>>;

interface CsvSource<Item> {
  name: string;
  header: readonly string[] | undefined;
  fetchPage: FetchPage<Item>;
  valuesOf: (item: Item) => unknown[];
}

export function exportFile<Item>(
  name: string,
  columns: readonly (keyof Item & string)[],
  fetchPage: FetchPage<Item>,
): Promise<StreamableFile> {
  return csvFile({ name, header: columns, fetchPage, valuesOf: (item) => columns.map((column) => item[column]) });
}

/**
 * Streams every page as CSV that a spreadsheet opens as UTF-8. A page is fetched only when the client has taken the last, with no
 * connection held between. A failure on the way breaks the transfer, so a short file never looks whole.
 */
export async function csvFile<Item>({ name, header, fetchPage, valuesOf }: CsvSource<Item>): Promise<StreamableFile> {
  const write = (rows: (readonly unknown[])[]) =>
    stringify(
      rows.map((values) => values.map(cellOf)),
      { record_delimiter: 'windows', quoted_match: /[\r\n;\t]/ },
    );

  async function* lines(page: Page<Item>): AsyncGenerator<string> {
    yield `\ufeff${write(header ? [header] : [])}`;
    for (;;) {
      const text = write(page.data.map(valuesOf));
      const { next_cursor: cursor, limit: rows } = page.pagination;
      yield text;
      if (!cursor) return;
      // In steps, because each length is a statement to prepare.
      const steps = Math.ceil((rows * PAGE_CHARACTERS) / text.length / FIRST_PAGE_ROWS);
      page = await fetchPage({ cursor, limit: Math.min(MAX_PAGE_ROWS, steps * FIRST_PAGE_ROWS) });
    }
  }

  // Fetched first, so that an early failure is still a proper error.
  const stream = Readable.from(lines(await fetchPage({ limit: FIRST_PAGE_ROWS })), { objectMode: false });
  return new StreamableFile(stream, {
    type: 'text/csv; charset=utf-8',
    disposition: `attachment; filename="${name}.csv"`,
  });
}

function cellOf(value: unknown): unknown {
  if (typeof value === 'string') return guardFormula(value);
  if (value instanceof Date) return value.toISOString();
  if (Array.isArray(value)) return guardFormula(writeList(value as string[]));
  return typeof value === 'object' && value !== null ? guardedJson(value) : value;
}
