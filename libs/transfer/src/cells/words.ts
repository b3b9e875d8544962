const MAX_SHOWN = 100;

export function wordsOf(text: string): string[] {
  return (
    text
      .normalize('NFC')
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  );
}

/** Letters and digits alone, in lower case and without accents. */
export function bare(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]|[^\p{L}\p{M}\p{N}]/gu, '');
}

/** Looks a cell up however it is spelled. A spelling's rank is its place in its list. */
export function bySpelling<Meaning extends string>(
  spellings: Record<Meaning, readonly string[]>,
): Map<string, { meaning: Meaning; rank: number }> {
  const lists = Object.entries(spellings) as [Meaning, readonly string[]][];
  return new Map(lists.flatMap(([meaning, list]) => list.map((text, rank) => [bare(text), { meaning, rank }])));
}

/** For long lists of spellings, which are written with commas between them. */
export function spellings(list: string): string[] {
  return list.split(/,\s+/);
}

/** Part of a file's text, short and sound enough to go in a message and be stored. */
export function excerpt(text: string): string {
  const start = text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text;
  return start.toWellFormed().replaceAll('\0', '\ufffd');
}

const YES = new Set(spellings('yes, y, true, 1, x, ja, wahr, oui, vrai, si, sim, tak'));
const NO = new Set(spellings('no, n, false, 0, nein, falsch, non, faux, nee, nao, nie'));

const PLACEHOLDERS = new Set(spellings('na, null, none, nil, nan, undefined, unknown, tbd, keine, ka, nd'));

/** Whether the cell only says that there is no value, as `N/A`, `-` and `0000-00-00` do. */
export function isPlaceholder(cell: string): boolean {
  const word = bare(cell);
  return PLACEHOLDERS.has(word) || /^(?:0{4,})?$/.test(word);
}

export function yesOrNo(cell: string): boolean | undefined {
  const word = bare(cell);
  return YES.has(word) || (NO.has(word) ? false : undefined);
}
