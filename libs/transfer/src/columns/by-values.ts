import { isAddress, readAddress } from '../cells/addresses';
import { isPhone } from '../cells/phones';
import { bare, wordsOf, yesOrNo } from '../cells/words';
import { PLAIN_NAME_HEADINGS } from './headings';

/** A column, with its cells in the file's first rows. */
export interface SampledColumn {
  heading: string;
  field: string | undefined;
  /** Whether the caller has said what it is. */
  isMapped: boolean;
  cells: string[];
}

const ABOUT_MAIL = /mail|courriel|correo|epost/;
const ABOUT_PHONE = /phone|mobil|telef|whatsapp/;
/** A column of these holds the addresses or numbers of other people, by which different contacts would be merged. */
const ABOUT_OTHERS =
  /owner|assign|refer|invit|manager|assistant|agent|sales|friend|colleague|parent|emergency|sender|company|spouse|partner|fax|by$|^(?:rep|cc|bcc)$/;
/** The words of a heading that leave no doubt whose address it is. */
const ABOUT_ONESELF =
  /^(?:e|e?mail|courriel|correo|e?post|a?d+res+e?|contact|kontakt|login|user(?:name)?|personal|private?|home|work|best|main|column|\d+)$/;
const TO_THE_READER = /^(?:your?|votre|ihre|deine|tu|su)$/;
const NAME = /^\p{L}[\p{L}\p{M}\s.,'’-]*$/u;

/** Corrects and completes what the headings say, by what the columns hold. */
export function settleByValues(columns: SampledColumn[], hasHeader: boolean): void {
  // Such a column says whether someone wants mail or calls.
  for (const column of columns) {
    const isChannel = !column.isMapped && (column.field === 'email' || column.field === 'phone');
    if (isChannel && isYesOrNo(column)) column.field = undefined;
  }
  findEmail(columns);
  const phone = unknown(columns).find(
    (column) => (!hasHeader || ABOUT_PHONE.test(bare(column.heading))) && mostly(column, isPhone),
  );
  if (phone && !withField(columns, 'phone')) phone.field = 'phone';
  if (hasHeader) completeName(columns);
  else findName(columns);
}

function findEmail(columns: SampledColumn[]): void {
  const named = columns.filter(({ field }) => field === 'email');
  const isCertain = named.some(({ isMapped, cells }) => isMapped || cells.some(isAddress));
  const candidates = isCertain
    ? []
    : unknown(columns).filter((column) => mostly(column, isAddress) && isTheirOwn(column, columns));
  const found = candidates.find(({ heading }) => ABOUT_MAIL.test(bare(heading))) ?? candidates.find(isVaried);
  if (!found) return;
  for (const column of named) if (column.cells.some(Boolean)) column.field = undefined;
  found.field = 'email';
}

/** Under a heading such as `Consultant Email`, the addresses count only if they spell the names beside them. */
function isTheirOwn(column: SampledColumn, columns: SampledColumn[]): boolean {
  const words = wordsOf(column.heading);
  if (words.every((word) => ABOUT_ONESELF.test(word)) || words.some((word) => TO_THE_READER.test(word))) return true;
  const names = columns.filter(({ field, cells }) => field?.endsWith('name') && cells.some(Boolean));
  const spellsName = (cell: string, row: number) =>
    names.some(({ cells }) => wordsOf(cells[row]!).some((word) => word.length > 2 && bare(cell).includes(bare(word))));
  return names.length === 0 || 4 * column.cells.filter(spellsName).length >= column.cells.filter(Boolean).length;
}

/** In `Vorname;Name`, the second is the last name. In `Name;Surname`, the first is the first name. */
function completeName(columns: SampledColumn[]): void {
  const [name, first, last] = ['name', 'first_name', 'last_name'].map((field) => withField(columns, field));
  const part = first ?? last;
  if (!name || !part || (first && last) || name.isMapped || !PLAIN_NAME_HEADINGS.includes(bare(name.heading))) return;
  const isWhole = mostly(name, (cell, row) => {
    const words = wordsOf(cell);
    return words.length > 1 && wordsOf(part.cells[row]!).every((word) => words.includes(word));
  });
  if (!isWhole) name.field = first ? 'last_name' : 'first_name';
}

/** Without headings, the first column of words is the name, or the first name if another follows it ahead of the address. */
function findName(columns: SampledColumn[]): void {
  if (columns.some(({ field }) => field?.endsWith('name'))) return;
  const isName = (cell: string) => NAME.test(cell) && yesOrNo(cell) === undefined;
  const [first, second] = unknown(columns).filter((column) => mostly(column, isName) && isVaried(column));
  if (!first) return;
  first.field = 'name';
  if (!second || columns.indexOf(second) !== columns.indexOf(first) + 1) return;
  const email = withField(columns, 'email');
  const isLastName = (cell: string, row: number) =>
    !email || columns.indexOf(second) < columns.indexOf(email) || bare(email.cells[row]!).includes(bare(cell));
  if (mostly(first, (cell) => !cell.includes(' ')) && mostly(second, isLastName))
    [first.field, second.field] = ['first_name', 'last_name'];
}

function unknown(columns: SampledColumn[]): SampledColumn[] {
  return columns.filter(({ field, isMapped, heading }) => !field && !isMapped && !ABOUT_OTHERS.test(bare(heading)));
}

function withField(columns: SampledColumn[], wanted: string): SampledColumn | undefined {
  return columns.find(({ field }) => field === wanted);
}

/** Whether it holds for at least half of the filled cells, and for one. */
function mostly({ cells }: SampledColumn, holds: (cell: string, row: number) => boolean): boolean {
  const matching = cells.filter((cell, row) => cell !== '' && holds(cell, row)).length;
  return matching > 0 && 2 * matching >= cells.filter(Boolean).length;
}

/** Digits alone do not show it. */
function isYesOrNo(column: SampledColumn): boolean {
  const isAnswer = (cell: string) => yesOrNo(cell) !== undefined && (column.field === 'email' || !/\d/.test(cell));
  return mostly(column, isAnswer) && !column.cells.some((cell) => cell.includes('@') || isPhone(cell));
}

/** A column that repeats a few values does not tell people apart. */
function isVaried({ cells }: SampledColumn): boolean {
  const values = cells.filter(Boolean).map((cell) => readAddress(cell).address);
  return 2 * new Set(values).size > values.length;
}
