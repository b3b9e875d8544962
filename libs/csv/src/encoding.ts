import { isAscii } from 'node:buffer';
import { invalid } from '@ropeline/errors';
import type { SpooledFile } from './spooled-file';

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';

/** What people upload by mistake, by how it begins. */
const OTHER_FORMATS = {
  'PK\x03\x04': 'an Excel workbook (.xlsx) or another zip archive',
  '\xD0\xCF\x11\xE0': 'an Excel workbook (.xls)',
  '%PDF-': 'a PDF',
  '\x1F\x8B': 'compressed with gzip',
};

/** A byte-order mark, or accented Latin letters, whose UTF-8 bytes real Windows-1252 text never spells. */
const UTF8_LETTERS = /[\uFEFF\xC0-\xFF]/;

/** Those that spreadsheets and contact tools write. They can be told apart for certain, which a statistical guess cannot. */
export async function encodingOf(file: SpooledFile, start: Buffer): Promise<Encoding> {
  const signature = start.toString('latin1', 0, 64);
  const [, format] = Object.entries(OTHER_FORMATS).find(([prefix]) => signature.startsWith(prefix)) ?? [];
  if (format) throw invalid('', `This file is ${format}, not CSV. Save it as CSV and import that`);
  // Without a byte-order mark, the zero half of a first Latin letter shows it.
  if (signature.startsWith('\xFF\xFE') || start[1] === 0) return 'utf-16le';
  if (signature.startsWith('\xFE\xFF') || start[0] === 0) return 'utf-16be';

  const strictUtf8 = new TextDecoder('utf-8', { fatal: true });
  let hasUtf8 = false;
  for await (const chunk of file.chunks()) {
    hasUtf8 ||= !isAscii(chunk) && UTF8_LETTERS.test(chunk.toString());
    try {
      strictUtf8.decode(chunk, { stream: true });
    } catch {
      if (hasUtf8)
        throw invalid(
          '',
          'The file mixes UTF-8 with another encoding, so either reading would garble it. Save it again as UTF-8',
        );
      return 'windows-1252';
    }
  }
  return 'utf-8';
}
