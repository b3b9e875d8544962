import { crc32 } from 'node:zlib';
import type { Row } from './read-rows';

/** Past this, repeats are simply applied one after another. */
const MAX_HELD_CHARACTERS = 20e6;
const ROW_OVERHEAD = 100;

/**
 * Finds the rows that are about the same record as an earlier one, so that all can be applied as one. Applied apart, two rows
 * that disagree would change the record back and forth at every import of the file.
 *
 * Only a bit is kept for each record seen. Where two share a bit, a row is held needlessly, and no harm is done.
 */
export class Repeats {
  private readonly seen: Uint8Array;
  private readonly held = new Map<string, Row[]>();
  private readonly handedOut = new Set<number>();
  private heldCharacters = 0;

  constructor(fileSize: number) {
    // A bit for each byte of the file, so that about one row in a hundred shares its bit.
    this.seen = new Uint8Array(Math.min(2 ** 25, (fileSize >> 3) + 1));
  }

  /** Give it every row, on a first pass. */
  note(identity: string, row: Row): void {
    const hash = crc32(identity);
    const [byte, bit] = [(hash >>> 3) % this.seen.length, 1 << (hash & 7)];
    const isSeen = this.seen[byte]! & bit;
    this.seen[byte]! |= bit;
    if (!isSeen || this.heldCharacters > MAX_HELD_CHARACTERS) return;

    this.heldCharacters += row.cells.reduce((sum, cell) => sum + cell.length + 8, ROW_OVERHEAD);
    const rows = this.held.get(identity);
    if (rows) rows.push(row);
    else this.held.set(identity, [row]);
  }

  /** On the second pass: the row with its repeats, or nothing if it went with an earlier one. */
  group(identity: string, row: Row): Row[] {
    if (this.handedOut.delete(row.line)) return [];
    const later = this.held.get(identity)?.filter(({ line }) => line > row.line);
    if (!later) return [row];
    this.held.delete(identity);
    for (const { line } of later) this.handedOut.add(line);
    return [row, ...later];
  }
}
