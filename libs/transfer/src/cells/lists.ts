import { parse } from 'csv-parse/sync';

/** How Google Contacts puts several values in one cell. */
export const VALUE_JOINER = ' ::: ';

const LIST_SEPARATOR = /[,;]| ::: /;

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
