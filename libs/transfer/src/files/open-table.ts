import { ApiError, invalid } from '@ropeline/errors';
import { excerpt } from '../cells/words';
import type { Vocabulary } from '../columns/format';
import { findLayout, type Layout, type LayoutChoices } from '../columns/layout';
import { encodingOf, readText } from './encoding';
import type { Upload } from './file-uploads';
import { readRows, type Row } from './read-rows';
import type { Bytes, SpooledFile } from './spooled-file';
import { convertWorkbook, type Sheet } from './workbook';

const ZIP = 'PK\x03\x04';
const SIGNATURE_BYTES = 200;
const SHEETS_SEARCHED = 100;

/** What people upload by mistake, by how it begins. */
const OTHER_FORMATS = {
  '\xD0\xCF\x11\xE0': 'an older Excel workbook (.xls), or one with a password',
  '%PDF-': 'a PDF',
  '\x1F\x8B': 'compressed with gzip',
};

interface Choices extends LayoutChoices {
  encoding?: string;
  sheet?: string;
}

/** The rows of a CSV file or of a sheet, and what their columns mean. */
export interface Table {
  layout: Layout;
  size: number;
  encoding: string;
  sheet: string | null;
  /** All the workbook's. */
  sheets: string[];
  rows(): AsyncGenerator<Row[]>;
}

/** @param scratch Holds a workbook's sheets for as long as the table is read. */
export async function openTable(
  { file, charset }: Upload,
  scratch: SpooledFile,
  format: Vocabulary,
  choices: Choices,
): Promise<Table> {
  const [bytes] = await firstOf(file.chunks(0, Math.min(file.size, SIGNATURE_BYTES)));
  const start = bytes?.toString('latin1') ?? '';
  if (start.startsWith(ZIP)) return openSheet(await convertWorkbook(file, scratch), format, choices);

  const [, other] = Object.entries(OTHER_FORMATS).find(([prefix]) => start.startsWith(prefix)) ?? [];
  if (other) throw invalid('', `This file is ${other}. Save it as CSV or .xlsx, and import that`);
  if (choices.sheet !== undefined) throw invalid('sheet', 'The file is not a workbook, so it has no sheets');
  return openCsv(file, encodingOf(start, choices.encoding ?? charset), format, choices);
}

async function openCsv(file: Bytes, encoding: string, format: Vocabulary, choices: Choices): Promise<Table> {
  const [start = ''] = await firstOf(readText(file, encoding));
  const layout = findLayout(start, format, choices);
  const rows = () => readRows(readText(file, encoding), layout);
  return { layout, size: file.size, encoding, sheet: null, sheets: [], rows };
}

async function openSheet(all: Sheet[], format: Vocabulary, choices: Choices): Promise<Table> {
  const sheets = all.slice(0, SHEETS_SEARCHED).map(({ name }) => excerpt(name));
  const wanted = choices.sheet?.toLowerCase();
  const candidates = all.filter(({ name, isHidden, csv }) =>
    wanted ? name.toLowerCase() === wanted : csv.size > 0 && !isHidden,
  );
  if (wanted && candidates.length === 0) throw invalid('sheet', `Must be one of: ${sheets.join(', ')}`);

  let best: Table | undefined;
  let refusal: ApiError | undefined;
  for (const { name, csv } of candidates.slice(0, SHEETS_SEARCHED)) {
    try {
      const table = { ...(await openCsv(csv, 'utf-8', format, choices)), sheet: excerpt(name), sheets };
      if (!best || evidenceOf(table) > evidenceOf(best)) best = table;
      if (evidenceOf(best) === SURE) break;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      // With the sheets, so that a caller can offer another.
      const faults = error.detailsOf('VALIDATION_FAILED');
      const details = faults && { ...faults, sheet: excerpt(name), sheets };
      refusal ??= details ? new ApiError('VALIDATION_FAILED', error.message, { details }) : error;
    }
  }
  if (!best) throw refusal ?? invalid('', 'The workbook is empty');
  return best;
}

const SURE = 3;

/** That a sheet has contacts. A cover sheet may have its author's address, and a list of products a column of names. */
function evidenceOf({ layout: { columns, headerRow } }: Table): number {
  const filled = columns.filter(({ example }) => example !== undefined);
  if (filled.length === 0) return 0;
  if (!filled.some(({ field }) => field === 'email' || field === 'phone')) return 1;
  return headerRow > 0 ? SURE : 2;
}

async function firstOf<Item>(items: AsyncIterable<Item>): Promise<[Item?]> {
  for await (const item of items) return [item];
  return [];
}
