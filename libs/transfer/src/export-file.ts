import { Readable } from 'node:stream';
import { StreamableFile } from '@nestjs/common';
import type { Page } from '@ropeline/database';
import { stringify } from 'csv-stringify/sync';
import { guardFormula, writeList } from './cells';

export const EXPORT_PAGE_ROWS = 500;

/**
 * Streams every page as CSV that a spreadsheet opens as UTF-8. A page is fetched only when the client has taken the last, with no
 * connection held between. A failure on the way breaks the transfer, so a short file never looks whole.
 */
export async function exportFile<Item>(
  name: string,
  columns: readonly (keyof Item & string)[],
  fetchPage: (cursor: string | undefined) => Promise<Page<Item>>,
): Promise<StreamableFile> {
  const write = (rows: unknown[][], bom = false) =>
    stringify(rows, { bom, record_delimiter: 'windows', quoted_match: /[\r\n;\t]/ });

  async function* lines(page: Page<Item>): AsyncGenerator<string> {
    yield write([[...columns]], true);
    for (;;) {
      yield write(page.data.map((item) => columns.map((column) => cellOf(item[column]))));
      if (!page.pagination.next_cursor) return;
      page = await fetchPage(page.pagination.next_cursor);
    }
  }

  // Fetched first, so that an early failure is still a proper error.
  const stream = Readable.from(lines(await fetchPage(undefined)), { objectMode: false });
  return new StreamableFile(stream, {
    type: 'text/csv; charset=utf-8',
    disposition: `attachment; filename="${name}.csv"`,
  });
}

function cellOf(value: unknown): unknown {
  if (typeof value === 'string') return guardFormula(value);
  if (value instanceof Date) return value.toISOString();
  if (Array.isArray(value)) return guardFormula(writeList(value as string[]));
  return typeof value === 'object' && value !== null ? JSON.stringify(value) : value;
}
