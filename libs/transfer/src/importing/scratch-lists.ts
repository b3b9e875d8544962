import { randomInt } from 'node:crypto';
import { readSync, writeSync } from 'node:fs';
import { SpooledFile } from '../files/spooled-file';

const MAX_BUCKETS = 2 ** 21;
const BUFFER_BYTES = 64 * 1024;
/**
 * An entry is a header, its key and its value. The header has the places of the bucket's previous entry and of the nearest one
 * with another key, by which a search passes over a long list, and then two lengths.
 */
const [PREVIOUS, OTHER_KEY, KEY_LENGTH, VALUE_LENGTH, HEADER_BYTES] = [0, 6, 12, 16, 20];
const PLACE_BYTES = 6;

/** Secret, so that no file can be made to fill one bucket. */
const SEED = randomInt(2 ** 32);

export function hashOf(key: string): number {
  let hash = SEED;
  for (let index = 0; index < key.length; index++) {
    hash = Math.imul(hash ^ key.charCodeAt(index), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash >>> 0;
}

/**
 * Lists of values by key, for what an import must remember and memory could not hold. It is a hash table whose entries are
 * appended to a temporary file. Reads and writes are synchronous, being small and served by the system's cache.
 */
export class ScratchLists implements AsyncDisposable {
  /** Where each bucket's newest entry is. No entry is at 0. */
  private readonly heads: Float64Array;
  private unwritten: Buffer[] = [];
  private written = 1;
  private end = 1;

  private constructor(
    private readonly file: SpooledFile,
    expectedKeys: number,
  ) {
    this.heads = new Float64Array(Math.min(MAX_BUCKETS, Math.ceil(expectedKeys) + 1));
  }

  static async create(expectedKeys: number): Promise<ScratchLists> {
    return new ScratchLists(await SpooledFile.create(), expectedKeys);
  }

  append(key: string, value: Buffer): void {
    const bucket = this.bucketOf(key);
    const head = this.heads[bucket]!;
    const start = Buffer.allocUnsafe(HEADER_BYTES + Buffer.byteLength(key));
    start.writeUInt32LE(start.write(key, HEADER_BYTES), KEY_LENGTH);
    const newest = head === 0 ? undefined : this.entryAt(head, start.subarray(HEADER_BYTES));
    start.writeUIntLE(head, PREVIOUS, PLACE_BYTES);
    start.writeUIntLE(newest?.hasKey ? newest.otherKey : head, OTHER_KEY, PLACE_BYTES);
    start.writeUInt32LE(value.length, VALUE_LENGTH);
    this.unwritten.push(start, value);
    this.heads[bucket] = this.end;
    this.end += start.length + value.length;
    if (this.end - this.written > BUFFER_BYTES) this.flush();
  }

  /** Where the key's values are, newest first. A later value's place is a greater number. */
  *placesOf(key: string): Generator<number> {
    let place = this.heads[this.bucketOf(key)]!;
    if (place === 0) return;
    const wanted = Buffer.from(key);
    while (place !== 0) {
      const { hasKey, previous, otherKey } = this.entryAt(place, wanted);
      if (hasKey) yield place;
      place = hasKey ? previous : otherKey;
    }
  }

  valueAt(place: number): Buffer {
    const header = this.read(place, HEADER_BYTES);
    return this.read(place + HEADER_BYTES + header.readUInt32LE(KEY_LENGTH), header.readUInt32LE(VALUE_LENGTH));
  }

  newest(key: string): Buffer | undefined {
    const [place] = this.placesOf(key);
    return place === undefined ? undefined : this.valueAt(place);
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.file[Symbol.asyncDispose]();
  }

  private bucketOf(key: string): number {
    return hashOf(key) % this.heads.length;
  }

  private entryAt(place: number, key: Buffer): { hasKey: boolean; previous: number; otherKey: number } {
    const start = this.read(place, HEADER_BYTES + key.length);
    return {
      hasKey: start.readUInt32LE(KEY_LENGTH) === key.length && key.equals(start.subarray(HEADER_BYTES)),
      previous: start.readUIntLE(PREVIOUS, PLACE_BYTES),
      otherKey: start.readUIntLE(OTHER_KEY, PLACE_BYTES),
    };
  }

  private read(position: number, length: number): Buffer {
    if (position >= this.written) this.flush();
    const bytes = Buffer.allocUnsafe(length);
    readSync(this.file.descriptor, bytes, 0, length, position);
    return bytes;
  }

  private flush(): void {
    const bytes = Buffer.concat(this.unwritten.splice(0));
    for (let done = 0; done < bytes.length;)
      done += writeSync(this.file.descriptor, bytes, done, bytes.length - done, this.written + done);
    this.written = this.end;
  }
}
