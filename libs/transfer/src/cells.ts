import { parse } from 'csv-parse/sync';

/** A spreadsheet would run a cell that starts so. Apostrophes in front count too, which makes the guard reversible. */
const FORMULA = /^'*[=+\-@\t\r]/;

/** How Google Contacts puts several values in one cell. */
export const VALUE_JOINER = ' ::: ';

const LIST_SEPARATOR = /[,;]| ::: /;

export function guardFormula(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text;
}

export function unguardFormula(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}

/** Plain where that reads back the same, and otherwise quoted, as Mailchimp writes its tags. */
export function writeList(items: readonly string[]): string {
  if (!items.some((item) => /[,;"]|:::/.test(item))) return items.join(', ');
  return items.map((item) => `"${item.replaceAll('"', '""')}"`).join(',');
}

export function readList(cell: string): string[] {
  const quoted = cell.startsWith('"')
    ? parse(cell, { relax_quotes: true, ltrim: true, relax_column_count: true, skip_records_with_error: true }).flat()
    : [];
  return (quoted.length > 0 ? quoted : cell.split(LIST_SEPARATOR)).map((item) => item.trim()).filter(Boolean);
}
