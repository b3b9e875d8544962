import { isAscii } from 'node:buffer';
import { invalid } from '@ropeline/errors';
import { analyse } from 'chardet';
import iconv from 'iconv-lite';
import type { SpooledFile } from './spooled-file';

/**
 * Those whose structure shows them for certain. Any other file is Windows-1252, as spreadsheets write it: a list of names has
 * too little of any language for the detector's statistics to tell one single-byte encoding from another.
 */
const UNICODE = ['utf-16le', 'utf-16be', 'utf-8'] as const;
export type Encoding = (typeof UNICODE)[number] | 'windows-1252';

/** Accented Latin letters, whose UTF-8 bytes real Windows-1252 text never spells. */
const UTF8_LETTERS = /[\xC0-\xFF]/;
/** No Western word has so many accented letters in a row, but a word in another alphabet looks like that. */
const OTHER_ALPHABET = /[\xC0-\xFF]{5}/;

export async function encodingOf(file: SpooledFile, start: Buffer): Promise<Encoding> {
  const possible = analyse((await beyondAscii(file)) ?? start).map(({ name }) => name.toLowerCase());
  return UNICODE.find((encoding) => possible.includes(encoding)) ?? 'windows-1252';
}

/** The file's text, a piece at a time. One that does not keep to its encoding is refused, since it would come out garbled. */
export async function* readText(
  file: SpooledFile,
  encoding: Encoding,
  onRead?: (share: number) => void,
): AsyncGenerator<string> {
  const mixed = invalid('', 'The file mixes UTF-8 with another encoding, or is damaged. Save it again as UTF-8');
  const decoder = iconv.getDecoder(encoding, { fatal: true });
  try {
    for await (const chunk of file.chunks(onRead)) {
      if (encoding === 'windows-1252' && UTF8_LETTERS.test(chunk.toString())) throw mixed;
      if (encoding === 'windows-1252' && OTHER_ALPHABET.test(chunk.toString('latin1')))
        throw invalid('', 'The file is in an older encoding of another alphabet. Save it again as UTF-8');
      yield decoder.write(chunk);
    }
    yield decoder.end() ?? '';
  } catch (error) {
    throw error instanceof TypeError ? mixed : error;
  }
}

/** The first piece that is not plain ASCII, and what follows it, so that its last character is whole. */
async function beyondAscii(file: SpooledFile): Promise<Buffer | undefined> {
  let first: Buffer | undefined;
  for await (const chunk of file.chunks()) {
    if (first) return Buffer.concat([first, chunk]);
    if (!isAscii(chunk)) first = chunk;
  }
  return first && Buffer.concat([first, Buffer.from('\n')]);
}
