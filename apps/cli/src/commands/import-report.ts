import type { ImportSummary } from '@ropeline/sdk';
import { table } from '../output';

const ERRORS_SHOWN = 20;
const SAMPLE_FIELDS = ['name', 'email', 'phone', 'company', 'status', 'tags', 'points'];
const WIDEST_CELL = 40;

const count = (number: number) => number.toLocaleString('en');

/** An import's summary for people, in paragraphs. */
export function describeImport(summary: ImportSummary): string[] {
  const { dry_run, rows, created, updated, unchanged, failed, columns, statuses, overwritten, sheet } = summary;
  const counts = Object.entries({ created, updated, unchanged, failed }).map(([name, n]) => `${count(n)} ${name}`);
  const paragraphs = [
    sheet === null ? [] : [`Sheet: ${sheet}`],
    tableIfAny(
      ['COLUMN', 'READ AS'],
      columns.map(({ column, field }) => [column, field]),
    ),
    tableIfAny(
      ['STATUS', 'READ AS', 'ROWS'],
      statuses.map(({ value, status, rows }) => [value, status, count(rows)]),
    ),
    dry_run ? describeSample(summary) : [],
    tableIfAny(
      ['OVERWRITES', 'RECORDS', 'FIRST IN ROW', 'FROM', 'TO'],
      overwritten.map(({ field, records, row, from, to }) => [field, count(records), row, from, to]),
    ),
    describeNotes(summary),
    [
      `${count(rows)} ${rows === 1 ? 'row' : 'rows'}: ${counts.join(', ')}.${dry_run ? ' This was a dry run: nothing was written.' : ''}`,
    ],
  ];
  return paragraphs.filter(({ length }) => length > 0).flatMap((lines, index) => (index > 0 ? ['', ...lines] : lines));
}

function describeSample({ sample }: ImportSummary): string[] {
  const textOf = (value: unknown) => ([value ?? []].flat() as (string | number)[]).join(', ').slice(0, WIDEST_CELL);
  const fields = SAMPLE_FIELDS.filter((field) => sample.some(({ record }) => textOf(record[field])));
  return tableIfAny(
    ['ROW', 'WOULD BE', ...fields.map((field) => field.toUpperCase())],
    sample.map(({ row, effect, record }) => [row, effect, ...fields.map((field) => textOf(record[field]))]),
  );
}

function describeNotes({ id, failed, errors, warnings }: ImportSummary): string[] {
  const notes = [
    ...warnings.map(
      ({ row, rows, message }) => `Row ${row}${rows > 1 ? ` and ${count(rows - 1)} more` : ''}: ${message}`,
    ),
    ...errors.slice(0, ERRORS_SHOWN).map(({ row, message }) => `Row ${row}: ${message}`),
  ];
  if (failed > ERRORS_SHOWN) notes.push(`${count(failed - ERRORS_SHOWN)} more rows failed. --json lists up to 1,000.`);
  if (failed > 0 && id) notes.push(`To mend them: ropeline imports failed-rows ${id} failed.csv`);
  return notes;
}

function tableIfAny(...[headings, rows]: Parameters<typeof table>): string[] {
  return rows.length > 0 ? table(headings, rows) : [];
}
