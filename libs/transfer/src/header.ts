import { invalid } from '@ropeline/errors';
import { parse } from 'csv-parse/sync';
import iconv from 'iconv-lite';
import { encodingOf } from './encoding';
import { type Dialect, LINE_BREAK, lineCount, parserOptions } from './read-rows';
import type { SpooledFile } from './spooled-file';

const SEPARATORS = [',', ';', '\t', '|'];
const ROWS_SEARCHED = 50;

/** What people upload by mistake, by how it begins. */
const OTHER_FORMATS = {
  'PK\x03\x04': 'an Excel workbook (.xlsx) or another zip archive',
  '\xD0\xCF\x11\xE0': 'an Excel workbook (.xls)',
  '%PDF-': 'a PDF',
  '\x1F\x8B': 'compressed with gzip',
};

export interface Header extends Dialect {
  headerLine: number;
  cells: string[];
}

/**
 * Finds the header: the row that names the most fields. That passes over titles and `sep=` lines. Where none names any, it
 * gives the first.
 */
export async function findHeader(file: SpooledFile, countFields: (cells: string[]) => number): Promise<Header> {
  const { value: start } = (await file.chunks().next()) as IteratorResult<Buffer, undefined>;
  if (!start) throw invalid('', 'The file is empty');
  const signature = start.toString('latin1', 0, 8);
  const [, format] = Object.entries(OTHER_FORMATS).find(([prefix]) => signature.startsWith(prefix)) ?? [];
  if (format) throw invalid('', `This file is ${format}, not CSV. Save it as CSV and import that`);

  const encoding = await encodingOf(file, start);
  const text = iconv.decode(start, encoding);
  let best = { fields: -1, line: 1, height: 1 };
  let line = 1;
  for (const cells of firstRows(text, SEPARATORS)) {
    // Data has begun, and a row of it may well say "Email" or "Phone".
    if (best.fields > 0 && cells.some((cell) => cell.includes('@'))) break;
    const fields = cells.some(Boolean) ? countFields(cells) : -1;
    const height = lineCount(cells);
    if (fields > best.fields) best = { fields, line, height };
    line += height;
  }

  const lines = text.split(LINE_BREAK).slice(best.line - 1);
  const table = lines.join('\n');
  const separator = separatorOf(lines.slice(0, best.height).join('\n'), table);
  const [cells = []] = firstRows(table, separator);
  return { encoding, separator, headerLine: best.line, cells };
}

/** Only one that the header holds can be the file's. Where it holds several, the rows below show which. */
function separatorOf(header: string, table: string): string {
  const candidates = SEPARATORS.filter((separator) => header.includes(separator)).map((separator) => {
    const rows = firstRows(table, separator).filter((cells) => cells.some(Boolean));
    const width = rows[0]?.length ?? 0;
    const misfits = width > 1 ? rows.filter(({ length }) => length !== width).length : ROWS_SEARCHED;
    return { separator, width, misfits };
  });
  return candidates.sort((a, b) => a.misfits - b.misfits || b.width - a.width)[0]?.separator ?? ',';
}

function firstRows(text: string, separator: string | string[]): string[][] {
  return parse(text, { ...parserOptions(separator), to: ROWS_SEARCHED, skip_records_with_error: true });
}
