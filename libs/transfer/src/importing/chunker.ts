import { setTimeout as sleep } from 'node:timers/promises';
import type { ContactData } from '../columns/format';
import { lengthOf } from '../files/read-rows';
import type { Failure } from './contact-file';
import { Entry } from './entry';

const [FEWEST_ROWS, MOST_ROWS] = [200, 600];
const MOST_CHARACTERS = 64 * 1024;
const TARGET_MS = 80;
const HEAD_START_MS = 15;

export interface Chunk<Item extends ContactData> {
  entries: Entry<Item>[];
  failures: Failure[];
  isLast: boolean;
}

/** Cuts a file into transactions so brief that whoever waits behind one hardly notices. They grow while the database is quick. */
export class Chunker {
  private rows = FEWEST_ROWS;

  async *cut<Item extends ContactData>(all: AsyncIterable<Entry<Item> | Failure>): AsyncGenerator<Chunk<Item>> {
    let chunk: Chunk<Item> = { entries: [], failures: [], isLast: false };
    let characters = 0;
    for await (const next of all) {
      if (sizeOf(chunk) >= this.rows || characters >= MOST_CHARACTERS) {
        yield chunk;
        [chunk, characters] = [{ entries: [], failures: [], isLast: false }, 0];
      }
      if (next instanceof Entry) chunk.entries.push(next);
      else chunk.failures.push(next);
      characters += next instanceof Entry ? next.characters : lengthOf(next);
    }
    yield { ...chunk, isLast: true };
  }

  /** Reading on at once would take the event loop from a write that is still making its statements, and leave the database idle. */
  async headStart(write: Promise<unknown>): Promise<void> {
    if (this.rows > FEWEST_ROWS) await Promise.race([write, sleep(HEAD_START_MS)]);
  }

  /** Only new records count. What a row costs that changes a stored one depends on that record, which the file does not show. */
  learn(created: number, milliseconds: number): void {
    this.rows = Math.max(FEWEST_ROWS, Math.min(MOST_ROWS, (created * TARGET_MS) / milliseconds));
  }
}

function sizeOf({ entries, failures }: Chunk<ContactData>): number {
  return entries.length + failures.length;
}
