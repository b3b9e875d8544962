/**
 * The program that `convertWorkbook` runs. It reads a workbook from standard input, writes its sheets to descriptor 3, and
 * prints a `Conversion`. The server imports it only dynamically, which gives it a file of its own in the bundle.
 */
import { fstatSync, readSync, writeFileSync } from 'node:fs';
import { setPriority } from 'node:os';
import { fileURLToPath } from 'node:url';
import { stringify } from 'csv-stringify/sync';
import { strFromU8, unzipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';

export type Conversion = { name: string; isHidden: boolean; start: number; end: number }[] | 'too large' | 'unreadable';

export const PROGRAM = fileURLToPath(import.meta.url);

const [INPUT, OUTPUT] = [0, 3];
const BELOW_THE_SERVER = 19;
/** All that a spreadsheet shows of a number. */
const DIGITS = 15;

async function convert(maxBytes: number): Promise<Conversion> {
  const archive = new Uint8Array(fstatSync(INPUT).size);
  readSync(INPUT, archive, { position: 0 });
  let sheets;
  try {
    if (unpackedSize(archive) > maxBytes) return 'too large';
    sheets = await readWorkbook(archive.buffer);
  } catch {
    return 'unreadable';
  }

  const written: Conversion = [];
  let end = 0;
  const hidden = hiddenSheets(archive);
  for (const [index, { sheet: name, data }] of sheets.entries()) {
    const start = end;
    for (const row of data) {
      const line = stringify([row.map(textOf)], { quoted: true });
      // A text that many cells share is stored once, so the sheets can be far larger than the archive says.
      if ((end += Buffer.byteLength(line)) > maxBytes) return 'too large';
      writeFileSync(OUTPUT, line);
    }
    written.push({ name, isHidden: hidden[index] ?? false, start, end });
  }
  return written;
}

/** By the archive's directory. Unpacking gives a part only the room that this claims for it. */
function unpackedSize(archive: Uint8Array): number {
  let bytes = 0;
  unzipSync(archive, {
    filter({ size, originalSize }) {
      bytes += Math.max(size, originalSize);
      return false;
    },
  });
  return bytes;
}

/** For each sheet, in order. The library does not tell. */
function hiddenSheets(archive: Uint8Array): boolean[] {
  const [list] = Object.values(unzipSync(archive, { filter: ({ name }) => name === 'xl/workbook.xml' }));
  const tags = strFromU8(list ?? new Uint8Array()).match(/<(?:\w+:)?sheet\s[^<]*/g) ?? [];
  return tags.map((tag) => /\sstate="(?:hidden|veryHidden)"/.test(tag));
}

function textOf(value: unknown): string {
  if (typeof value === 'number') {
    const shown = Number(value.toPrecision(DIGITS));
    // The exponent tells the import that a long id has lost its last digits.
    return Math.abs(shown) < 10 ** DIGITS ? String(shown) : shown.toExponential();
  }
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  if (!(value instanceof Date)) return typeof value === 'string' ? value : '';
  // A time is a fraction of a day, which seldom falls on the second. One without a date is on day 0.
  const time = new Date(Math.round(value.getTime() / 1000) * 1000);
  return Number.isNaN(time.getTime()) ? '' : time.toISOString().replace(/^1899-12-30T|(?:T00:00:00)?\.000Z$/g, '');
}

if (process.argv[1] === PROGRAM) {
  setPriority(BELOW_THE_SERVER);
  console.log(JSON.stringify(await convert(Number(process.argv[2]))));
}
