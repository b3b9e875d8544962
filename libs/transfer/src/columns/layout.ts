import { ApiError, invalid } from '@ropeline/errors';
import { bare, bySpelling, excerpt, wordsOf } from '../cells/words';
import { findTable } from '../files/header';
import type { Dialect, Row } from '../files/read-rows';
import { type SampledColumn, settleByValues } from './by-values';
import type { Vocabulary } from './format';
import { REASON_HEADING } from './headings';

const MAX_COLUMNS = 1_000;
/** How a form asks for a field. */
const QUESTION = /^(?:whatis|whats|(?:please)?enter)?your/;

export const IGNORED = 'ignore';
/** In a mapping and a summary, where a column is kept under its own name. The `metadata` field is a column of JSON. */
export const KEPT = 'metadata';

interface Column {
  heading: string;
  /** Its name in `metadata`, which is the same in any letter case, and no other column's. */
  key: string;
  /** Absent where the column goes to metadata. */
  field?: string;
  /** Its first filled cell. */
  example?: string;
}

export interface Layout extends Dialect {
  /** 0 where there is none. */
  headerRow: number;
  /** A row that is not imported, and might be someone's. */
  doubtful: Row | undefined;
  columns: Column[];
  /** The indexes of each field's columns, best first. */
  sources: Map<string, number[]>;
  isOurExport: boolean;
}

/** What the caller says of the file. */
export interface LayoutChoices {
  mapping?: Record<string, string | null>;
  header_row?: number;
}

/** How a file that starts with this text is written, and what each of its columns means. */
export function findLayout(start: string, format: Vocabulary, { mapping = {}, header_row }: LayoutChoices): Layout {
  const known = bySpelling(format.headings);
  const knownAs = (heading: string) => known.get(bare(heading).replace(QUESTION, ''));
  const targets = targetsOf(format);
  const wrong = Object.values(mapping).find((target) => !targets.includes(target ?? IGNORED));
  if (wrong !== undefined) throw invalid('mapping', `"${wrong}" is not one of: ${targets.join(', ')}`);

  const mappedTo = new Map(Object.entries(mapping).map(([heading, target]) => [bare(heading), target]));
  const fieldsIn = (cells: string[]) => {
    const fields = new Set(cells.flatMap((cell) => mappedTo.get(bare(cell)) ?? knownAs(cell)?.meaning ?? []));
    return format.essential.some((field) => fields.has(field)) ? fields : new Set<string>();
  };
  const { header, doubtful, rows, ...dialect } = findTable(start, fieldsIn, header_row);
  const width = header?.cells.length ?? Math.max(0, ...rows.map(({ length }) => length));
  if (width > MAX_COLUMNS) throw invalid('', `The file has more than ${MAX_COLUMNS} columns`);
  const headings = Array.from({ length: width }, (_, index) => header?.cells[index]?.trim() ?? `Column ${index + 1}`);

  const keys = keysOf(headings);
  const isOurExport = format.signatureColumns.every((column) => keys.includes(column));
  const ignored = [REASON_HEADING, ...(isOurExport ? format.derivedColumns : [])];
  const foreign = isOurExport ? [] : (format.foreignColumns?.(keys) ?? []);
  const columns = headings.map((heading, index) => {
    const key = keys[index]!;
    const { meaning, rank = Infinity } = (foreign.includes(key) ? undefined : knownAs(heading)) ?? {};
    const cells = rows.map((row) => row[index]?.trim() ?? '');
    return { heading, key, index, rank, cells, field: ignored.includes(key) ? IGNORED : meaning, isMapped: false };
  });
  applyMapping(columns, mapping);
  if (!isOurExport) settleByValues(columns, header !== undefined);

  const sources = new Map<string, number[]>();
  for (const { field, index } of columns.toSorted((a, b) => +b.isMapped - +a.isMapped || a.rank - b.rank || 0)) {
    if (field) sources.set(field, [...(sources.get(field) ?? []), index]);
  }
  const read = columns.map(({ heading, key, field, cells }) => ({ heading, key, field, example: cells.find(Boolean) }));
  if (!format.essential.some((field) => sources.has(field))) {
    const first = excerpt((header?.cells ?? rows[0] ?? []).join(dialect.separator));
    const message = `No column is named for ${format.essential.join(', ')}, or holds email addresses. The file starts "${first}". Add a header row, or say what a column holds (mapping)`;
    const details = { fields: [{ path: '', message }], columns: read.map(describeColumn), targets };
    throw new ApiError('VALIDATION_FAILED', message, { details });
  }
  return {
    ...dialect,
    headerRow: header?.number ?? 0,
    // A header of the caller's own words is no guess.
    doubtful: Object.keys(mapping).length > 0 && header ? undefined : doubtful,
    columns: read,
    sources,
    isOurExport,
  };
}

/** A column as a reply shows it. */
export function describeColumn({ heading, key, field, example }: Column) {
  return {
    column: heading,
    key,
    field: field ?? `${KEPT}.${key}`,
    example: example === undefined ? null : excerpt(example),
  };
}

/** What a mapping may make of a column. */
export function targetsOf({ headings }: Vocabulary): string[] {
  return [...Object.keys(headings), IGNORED];
}

/** A column is named by its key or its heading. Only the key tells apart two with one heading. */
function applyMapping(columns: (SampledColumn & { key: string })[], mapping: Record<string, string | null>): void {
  const spelled = columns.map(({ heading }) => bare(heading));
  for (const [name, target] of Object.entries(mapping)) {
    const byKey = columns.filter(({ key }) => key === name);
    const wanted = bare(name);
    const named = byKey.length > 0 ? byKey : columns.filter((_, index) => spelled[index] === wanted);
    if (named.length === 0) throw invalid('mapping', `The file has no column "${name}"`);
    for (const column of named) {
      column.field = target === KEPT && wanted !== KEPT ? undefined : (target ?? IGNORED);
      column.isMapped = true;
    }
  }
}

function keysOf(headings: string[]): string[] {
  const taken = new Set<string>();
  return headings.map((heading, index) => {
    const base = wordsOf(heading).join('_') || `column_${index + 1}`;
    let key = base;
    for (let copy = 2; taken.has(key); copy++) key = `${base}_${copy}`;
    taken.add(key);
    return key;
  });
}
