import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Row } from '../files/read-rows';
import { hashOf, ScratchLists } from './scratch-lists';

const MAX_FILTER_BYTES = 2 ** 24;
const BYTES_A_BUCKET = 32;
/** Between two turns of the event loop. */
const [ROWS_IN_A_TURN, BYTES_IN_A_TURN] = [200, 64 * 1024];
const PLACES_IN_A_TURN = 2_000;
const END_OF_LIST = Buffer.alloc(0);

/** From a format's `identify`. */
type Keys = (string | undefined)[];
type Held = [index: number, keys: (string | null)[], row: Row];

class Bits {
  private readonly bytes: Uint8Array;

  constructor(byteCount: number) {
    this.bytes = new Uint8Array(byteCount);
  }

  has(index: number): boolean {
    return (this.bytes[(index >>> 3) % this.bytes.length]! & (1 << (index & 7))) !== 0;
  }

  add(index: number): void {
    this.bytes[(index >>> 3) % this.bytes.length]! |= 1 << (index & 7);
  }
}

/**
 * Finds the rows that are about the same record as an earlier one, so that all can be applied as one. Applied apart, two rows
 * that disagree would change the record back and forth at every import of the file.
 *
 * Memory holds only a bit for each key, and a row whose bit is set already goes to disk. Where two keys share a bit, a row is
 * held needlessly, and no harm is done.
 */
export class Repeats implements AsyncDisposable {
  private readonly seenKeys: Bits;
  private handedOut: Bits | undefined;
  private rows = 0;

  private constructor(
    private readonly held: ScratchLists,
    fileSize: number,
  ) {
    this.seenKeys = new Bits(Math.min(MAX_FILTER_BYTES, fileSize + 1));
  }

  static async create(fileSize: number): Promise<Repeats> {
    return new Repeats(await ScratchLists.create(fileSize / BYTES_A_BUCKET), fileSize);
  }

  /** Give it every row, on a first pass. */
  note(row: Row, keys: Keys): void {
    const index = this.rows++;
    for (const key of listKeys(keys)) {
      const hash = hashOf(key);
      if (this.seenKeys.has(hash)) this.held.append(key, Buffer.from(JSON.stringify([index, keys, row])));
      else this.seenKeys.add(hash);
    }
  }

  /** On the second pass: false if the row at this index went with an earlier one. */
  take(index: number): boolean {
    this.handedOut ??= new Bits((this.rows >>> 3) + 1);
    if (this.handedOut.has(index)) return false;
    this.handedOut.add(index);
    return true;
  }

  /** The later rows about the same record as one that was just taken, or nothing if there can be none. */
  following(keys: Keys): AsyncGenerator<Row> | undefined {
    const open = listKeys(keys).filter((key) => this.held.newest(key)?.length);
    return open.length > 0 ? this.rowsUnder(open, [...keys]) : undefined;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.held[Symbol.asyncDispose]();
  }

  private async *rowsUnder(lists: string[], known: Keys): AsyncGenerator<Row> {
    const stacks: number[][] = [];
    for (const key of lists) stacks.push(await this.takeList(key));
    let work = 0;
    for (let place = popOldest(stacks); place !== undefined; place = popOldest(stacks)) {
      const json = this.held.valueAt(place).toString();
      const [index, keys, row] = JSON.parse(json) as Held;
      const shared = keys.findIndex((key, kind) => key !== null && known[kind] !== undefined);
      if (keys[shared] === known[shared] && this.take(index)) {
        keys.forEach((key, kind) => (known[kind] ??= key ?? undefined));
        yield row;
      }
      work += Math.max(1 / ROWS_IN_A_TURN, json.length / BYTES_IN_A_TURN);
      if (work >= 1) work = await nextTurn(0);
    }
  }

  /** A list is gone through once. Otherwise many records that claim one address would each go through all the others. */
  private async takeList(key: string): Promise<number[]> {
    const places: number[] = [];
    for (const place of this.held.placesOf(key)) if (places.push(place) % PLACES_IN_A_TURN === 0) await nextTurn();
    this.held.append(key, END_OF_LIST);
    return places;
  }
}

function listKeys(keys: Keys): string[] {
  const listed: string[] = [];
  keys.forEach((key, kind) => key !== undefined && listed.push(`${kind}${key}`));
  return listed;
}

function popOldest(stacks: number[][]): number | undefined {
  return stacks.reduce((a, b) => ((b.at(-1) ?? Infinity) < (a.at(-1) ?? Infinity) ? b : a)).pop();
}
