import { ApiError, invalid } from '@ropeline/errors';
import iconv from 'iconv-lite';
import { excerpt } from '../cells/words';
import { LINE_BREAK } from './read-rows';
import type { Bytes } from './spooled-file';

const MARKS = { '\xEF\xBB\xBF': 'utf-8', '\xFF\xFE': 'utf-16le', '\xFE\xFF': 'utf-16be' };

/** What spreadsheets save in, where not UTF-8. Only a reader can tell which of them spells the names right. */
const LIKELY_ENCODINGS = ['windows-1252', 'windows-1250', 'windows-1251', 'windows-1254', 'macintosh', 'cp850'];
/** Two such pieces fit in an excerpt. */
const [SHOWN_BEFORE, SHOWN_AFTER] = [20, 28];
const HIGH_BYTE = /[\x80-\xff]/g;
const ALL_BYTES = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
const [WESTERN, CENTRAL] = [iconv.decode(ALL_BYTES, 'windows-1252'), iconv.decode(ALL_BYTES, 'windows-1250')];
const LONGEST_LINE = 64 * 1024;

/** @param start The file's first bytes, a character for each. */
export function encodingOf(start: string, stated = 'utf-8'): string {
  const [, marked] = Object.entries(MARKS).find(([mark]) => start.startsWith(mark)) ?? [];
  const encoding = marked ?? stated.toLowerCase();
  if (!iconv.encodingExists(encoding)) throw invalid('encoding', `"${excerpt(stated)}" is not a known encoding`);
  // UTF-16 is often valid UTF-8 too, with a NUL beside each letter.
  if (encoding === 'utf-8' && /^(?:[^\0]\0){2}|^(?:\0[^\0]){2}/.test(start))
    throw undecodable(encoding, 1, start, ['utf-16le', 'utf-16be']);
  return encoding;
}

/** The file's text, a piece at a time. */
export async function* readText(file: Bytes, encoding: string): AsyncGenerator<string> {
  const decoder = iconv.getDecoder(encoding, { fatal: true });
  try {
    for await (const chunk of file.chunks()) yield decoder.write(chunk);
    yield decoder.end() ?? '';
  } catch (error) {
    throw error instanceof TypeError ? await explainFault(file, encoding) : error;
  }
}

/** A decoder does not say where it failed, so the file is read again for the line. */
async function explainFault(file: Bytes, encoding: string): Promise<ApiError> {
  const lenient = iconv.getDecoder(encoding);
  const { line } = await findLine(
    file,
    (chunk) => lenient.write(chunk),
    (text) => text.includes('\ufffd'),
  );
  const bytesOf = (chunk: Buffer) => chunk.toString('latin1');
  const { text } = await findLine(file, bytesOf, (_, number) => number === line);
  const first = around(text, text.search(HIGH_BYTE));
  // Letters such as é are the same in several encodings, so a line with one that is not is shown too.
  const { text: telling } = await findLine(file, bytesOf, (each) => tellingByteIn(each) >= 0);
  const isEnough = tellingByteIn(first) >= 0 || tellingByteIn(telling) < 0;
  const shown = isEnough ? first : `${first} / ${around(telling, tellingByteIn(telling))}`;
  return undecodable(encoding, line, shown, LIKELY_ENCODINGS);
}

function around(line: string, index: number): string {
  return line.slice(Math.max(0, index - SHOWN_BEFORE), index + SHOWN_AFTER);
}

/** Where the line has a byte that Western and Central European text spell differently, or -1. */
function tellingByteIn(line: string): number {
  return (
    [...line.matchAll(HIGH_BYTE)].find(([byte]) => WESTERN[byte.charCodeAt(0)] !== CENTRAL[byte.charCodeAt(0)])
      ?.index ?? -1
  );
}

/** The first line that is wanted, or else the last. */
async function findLine(
  file: Bytes,
  decode: (chunk: Buffer) => string,
  isWanted: (text: string, line: number) => boolean,
): Promise<{ line: number; text: string }> {
  let line = 1;
  let rest = '';
  for await (const chunk of file.chunks()) {
    const piece = rest.slice(-LONGEST_LINE) + decode(chunk);
    // A CR at the end may be half of a line break.
    const end = piece.endsWith('\r') ? '\r' : '';
    const lines = piece.slice(0, piece.length - end.length).split(LINE_BREAK);
    rest = lines.pop()! + end;
    for (const text of lines) {
      if (isWanted(text, line)) return { line, text };
      line += 1;
    }
  }
  return { line, text: rest };
}

function undecodable(encoding: string, line: number, bytes: string, candidates: string[]): ApiError {
  const message = `Line ${line} is not valid ${encoding.toUpperCase()}. State the file's encoding, as in encoding=${candidates[0]}, or save it as UTF-8`;
  const readings = candidates.map((candidate) => ({
    encoding: candidate,
    text: excerpt(iconv.decode(Buffer.from(bytes, 'latin1'), candidate).split(LINE_BREAK, 1)[0]!),
  }));
  return new ApiError('VALIDATION_FAILED', `encoding: ${message}`, {
    details: { fields: [{ path: 'encoding', message }], line, readings },
  });
}
