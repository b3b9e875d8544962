import { invalid } from '@ropeline/errors';
import { parse } from 'csv-parse/sync';
import { isAddress } from '../cells/addresses';
import { isPhone } from '../cells/phones';
import { type Dialect, isFilled, LINE_BREAK, lineCount, parserOptions, type Row } from './read-rows';

const SEPARATORS = [',', ';', '\t', '|'];
const ROWS_SEARCHED = 50;
const ROWS_SAMPLED = 200;
/** Ends as an address does, though it lacks the `@`. */
const MISTYPED_ADDRESS = /\p{L}\.[a-z]{2,}$/u;

interface Table extends Dialect {
  header: Row | undefined;
  /** A row that names no field, and is only guessed to be a header or a title. */
  doubtful: Row | undefined;
  /** The first rows of data. */
  rows: string[][];
}

/**
 * Finds the table in the start of a file, below any titles and `sep=` lines.
 *
 * @param fieldsIn The fields that a row would name if it were the header.
 * @param headerRow Where the caller says that the header is, or 0 for nowhere.
 */
export function findTable(text: string, fieldsIn: (cells: string[]) => Set<string>, headerRow?: number): Table {
  const roughly = firstRows(text, SEPARATORS, Math.max(ROWS_SEARCHED, headerRow ?? 0)).filter(hasText);
  if (roughly.length === 0) throw invalid('', 'The file is empty');
  const named =
    headerRow === undefined ? namedHeader(roughly, fieldsIn) : roughly.find(({ number }) => number === headerRow);
  if (headerRow && !named) throw invalid('header_row', `Row ${headerRow} is empty, or too far down`);

  const anchor = named ?? firstContact(roughly)?.row ?? roughly[0]!;
  const lines = text.split(LINE_BREAK).slice(anchor.line - 1);
  const separator = separatorOf(lines.slice(0, lineCount(anchor.cells)).join('\n'), lines.join('\n'));
  const rows = firstRows(text, separator, anchor.number + ROWS_SAMPLED).filter(hasText);

  let header: Row | undefined;
  if (named) header = rows.find(({ line }) => line >= named.line);
  else if (headerRow === undefined) header = unnamedHeader(rows);
  const firstRow = header ? header.number + 1 : headerRow === 0 ? 1 : (rows.find(isData)?.number ?? 1);
  return {
    separator,
    firstRow,
    header,
    doubtful: named ? undefined : rows.findLast(({ number }) => number < firstRow),
    rows: rows.filter(({ number }) => number >= firstRow).map(({ cells }) => cells),
  };
}

/** The row that names the most fields, before the data begins. A row of data may well say "Email" or "Phone". */
function namedHeader(rows: Row[], fieldsIn: (cells: string[]) => Set<string>): Row | undefined {
  let best: { row: Row; size: number } | undefined;
  let addresses = 0;
  for (const row of rows) {
    if (row.cells.some(best ? (cell) => cell.includes('@') : isAddress)) {
      // One may be a report's author, in its title.
      if (best || ++addresses > 1) break;
      continue;
    }
    const fields = fieldsIn(row.cells);
    if (fields.size > (best?.size ?? 0) && (addresses === 0 || fields.has('email') || fields.size > 1))
      best = { row, size: fields.size };
  }
  return best?.row;
}

/** A header of unknown words has one over the addresses, and is no narrower than half of the table, as a title is. */
function unnamedHeader(rows: Row[]): Row | undefined {
  const first = firstContact(rows);
  if (!first) return rows[0];
  const candidates = rows.filter((row) => {
    const heading = row.cells[first.column] ?? '';
    const isWord = /\p{L}/u.test(heading) && !heading.includes('@') && !MISTYPED_ADDRESS.test(heading);
    return row.number < first.row.number && isWord && 2 * widthOf(row) > widthOf(first.row);
  });
  return candidates.sort((a, b) => widthOf(b) - widthOf(a))[0];
}

function firstContact(rows: Row[]): { row: Row; column: number } | undefined {
  for (const isContact of [isAddress, isPhone]) {
    const row = rows.find(({ cells }) => cells.some(isContact));
    if (row) return { row, column: row.cells.findIndex(isContact) };
  }
  return undefined;
}

/** As against a title. */
function isData(row: Row): boolean {
  return widthOf(row) > 1 || row.cells.some((cell) => cell.includes('@') || isPhone(cell));
}

function widthOf({ cells }: Row): number {
  return cells.filter(isFilled).length;
}

function hasText({ cells }: Row): boolean {
  return cells.some(isFilled);
}

/** Only one that the table's first row holds can be the file's. Where it holds several, the rows below show which. */
function separatorOf(firstRow: string, table: string): string {
  const candidates = SEPARATORS.filter((separator) => firstRow.includes(separator)).map((separator) => {
    const rows = firstRows(table, separator, ROWS_SEARCHED).filter(hasText);
    const width = rows[0]?.cells.length ?? 0;
    const misfits = width > 1 ? rows.filter(({ cells }) => cells.length !== width).length : ROWS_SEARCHED;
    return { separator, width, misfits };
  });
  return candidates.sort((a, b) => a.misfits - b.misfits || b.width - a.width)[0]?.separator ?? ',';
}

function firstRows(text: string, separator: string | string[], count: number): Row[] {
  let nextLine = 1;
  return parse(text, { ...parserOptions(separator), to: count, skip_records_with_error: true }).map((cells, index) => {
    const line = nextLine;
    nextLine += lineCount(cells);
    return { number: index + 1, line, cells };
  });
}
