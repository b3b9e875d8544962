import { invalid } from '@ropeline/errors';
import type { AnyFormat } from './format';
import { findHeader } from './header';
import type { Dialect } from './read-rows';
import type { SpooledFile } from './spooled-file';

const MAX_COLUMNS = 1_000;

export const IGNORED = 'ignore';
/** In a mapping and a summary, where a column is kept under its own name. The `metadata` field is a column of JSON. */
export const KEPT = 'metadata';

export interface Column {
  heading: string;
  /** Its name in `metadata`, which is the same in any letter case. */
  key: string;
  /** Absent where the column goes to metadata. */
  field?: string;
}

export interface Layout extends Dialect {
  headerLine: number;
  columns: Column[];
  /** The indexes of each field's columns, best first. */
  sources: Map<string, number[]>;
  isOurExport: boolean;
}

export type Mapping = Record<string, string | null>;

/** How the file is written, and what each of its columns means. */
export async function findLayout<Field extends string>(
  file: SpooledFile,
  format: AnyFormat<Field>,
  mapping: Mapping,
): Promise<Layout> {
  const meanings = meaningsOf(format, mapping);
  const countFields = (cells: string[]) => {
    const fields = new Set(cells.flatMap((cell) => meanings.get(bare(cell))?.field ?? []));
    return format.essential.some((field) => fields.has(field)) ? fields.size : 0;
  };
  const { cells, ...header } = await findHeader(file, countFields);
  if (countFields(cells) === 0) {
    const start = cells.join(header.separator).slice(0, 200).toWellFormed();
    throw invalid(
      '',
      `No column is named for ${format.essential.join(', ')}. The file starts "${start}". Add a header row, or a mapping`,
    );
  }
  if (cells.length > MAX_COLUMNS) throw invalid('', `The file has more than ${MAX_COLUMNS} columns`);
  const absent = Object.keys(mapping).find((heading) => !cells.some((cell) => bare(cell) === bare(heading)));
  if (absent !== undefined) throw invalid('mapping', `The file has no column "${absent}"`);
  return { ...header, ...readHeader(cells, format, meanings) };
}

interface Meaning {
  field: string | undefined;
  /** Lower is better. A mapping outranks every known heading. */
  rank: number;
}

function meaningsOf<Field extends string>({ headings }: AnyFormat<Field>, mapping: Mapping): Map<string, Meaning> {
  const meanings = new Map<string, Meaning>();
  for (const [field, names] of Object.entries<readonly string[]>(headings)) {
    names.forEach((name, rank) => meanings.set(bare(name), { field, rank }));
  }
  const targets = [...Object.keys(headings), IGNORED];
  for (const [heading, target] of Object.entries(mapping)) {
    const field = target ?? IGNORED;
    if (!targets.includes(field)) throw invalid('mapping', `"${field}" is not one of: ${targets.join(', ')}`);
    meanings.set(bare(heading), { field: field === KEPT && bare(heading) !== KEPT ? undefined : field, rank: -1 });
  }
  return meanings;
}

function readHeader<Field extends string>(cells: string[], format: AnyFormat<Field>, meanings: Map<string, Meaning>) {
  const keys = keysOf(cells);
  const isOurExport = format.signatureColumns.every((column) => keys.includes(column));
  const foreign = isOurExport ? [] : (format.foreignColumns?.(keys) ?? []);

  const ranked = cells.map((heading, index) => {
    const key = keys[index]!;
    const { field, rank } = meanings.get(bare(heading)) ?? { field: undefined, rank: 0 };
    const isOverruled = (listed: readonly string[]) => rank >= 0 && listed.includes(key);
    const read = isOurExport && isOverruled(format.derivedColumns) ? IGNORED : isOverruled(foreign) ? undefined : field;
    return { heading: heading.trim(), key, field: read, rank, index };
  });

  const sources = new Map<string, number[]>();
  for (const { field, index } of ranked.toSorted((a, b) => a.rank - b.rank)) {
    if (field) sources.set(field, [...(sources.get(field) ?? []), index]);
  }
  return { columns: ranked.map(({ heading, key, field }) => ({ heading, key, field })), sources, isOurExport };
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

function wordsOf(text: string): string[] {
  return (
    text
      .normalize('NFC')
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  );
}

/** Letters and digits alone, in lower case. */
export function bare(text: string): string {
  return wordsOf(text).join('');
}
