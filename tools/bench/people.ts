import { hash } from 'node:crypto';
import { appendFileSync, openAsBlob } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@ropeline/testing';

const SYLLABLES =
  'al an ar be bo ca da de el en fa go ha in jo ka la li ma mi na no or pe ra ri sa se ta to va wi'.split(' ');

export interface Person {
  name: string;
  email: string;
  phone: string;
  company: string;
  /** A number from 0 to 2³² that is this person's own. */
  luck: number;
}

/** A made-up person, the same for the same number. */
export function person(number: number): Person {
  const bytes = hash('sha256', String(number), 'buffer');
  const word = (from: number, length: number) =>
    Array.from(bytes.subarray(from, from + length), (byte) => SYLLABLES[byte % SYLLABLES.length]).join('');
  const [first, last, company] = [word(0, 2), word(2, 4), word(6, 3)];
  const luck = bytes.readUInt32LE(12);
  return {
    name: `${first} ${last}`,
    email: `${first}.${last}${number % 1000}@${company}.example`,
    phone: `+1${luck}`,
    company,
    luck,
  };
}

export async function csvFile(
  header: string,
  rows: number,
  rowOf: (number: number) => string,
): Promise<{ path: string; blob: Blob }> {
  const path = join(scratchFolder(), 'people.csv');
  appendFileSync(path, `${header}\n`);
  for (let start = 0; start < rows; start += 1_000) {
    appendFileSync(path, Array.from({ length: 1_000 }, (_, offset) => `${rowOf(start + offset)}\n`).join(''));
  }
  return { path, blob: await openAsBlob(path) };
}

export async function drain(download: Promise<ReadableStream<Uint8Array>>): Promise<void> {
  await (await download).pipeTo(new WritableStream());
}
