/**
 * A backup is lines of JSON, which no version of PostgreSQL has a say in: a header with the migrations that made its tables, then
 * each table's definition followed by lists of its rows, then a line that marks the end.
 */
import { StartupError } from '@ropeline/errors';
import { z } from 'zod';
import { definitionSchema } from './catalog';

/** Rows are written and read in lists of about this size, plus one row. */
export const LIST_BYTES = 2 ** 20;

const markerSchema = z.union([
  z.object({ ropeline_backup: z.literal(1), migrations: z.record(z.string(), z.array(z.string())) }),
  // Version 0.1 wrote only a table's name, and no sequences.
  definitionSchema.partial().required({ table: true }),
  z.object({ end: z.literal(true), rows: z.int(), sequences: z.record(z.string(), z.string()).default({}) }),
]);
export type Marker = z.infer<typeof markerSchema>;

/** They stay text, since `JSON.parse` would round large numbers. */
export interface Rows {
  json: string;
  count: number;
}

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT, SPACE] = Buffer.from('"\\,[]{} ');

/** Cuts a long list between its rows, because version 0.1 wrote 500 rows to a line whatever their size. */
export async function* readBackup(chunks: AsyncIterable<Buffer>): AsyncGenerator<Marker | Rows, undefined> {
  const reader = new Reader();
  for await (const chunk of chunks) yield* reader.read(chunk);
}

class Reader {
  private depth = 0;
  private isInString = false;
  private isEscaped = false;
  private isList = false;
  private count = 0;
  /** What earlier chunks had of the value that is being read, without its opening bracket. */
  private pieces: Buffer[] = [];
  private bytes = 0;

  read(chunk: Buffer): (Marker | Rows)[] {
    const values: (Marker | Rows)[] = [];
    let start = 0;
    for (let index = 0; index < chunk.length; index++) {
      const byte = chunk[index]!;
      if (this.isInString) {
        this.isInString = this.isEscaped || byte !== QUOTE;
        this.isEscaped = !this.isEscaped && byte === BACKSLASH;
      } else if (byte === OPEN_LIST || byte === OPEN_OBJECT) {
        if (this.depth === 0) [this.isList, start] = [byte === OPEN_LIST, index + 1];
        if (this.depth++ === 1) this.count += 1;
      } else if (this.depth === 0) {
        if (byte > SPACE!) throw notABackup();
      } else if (byte === QUOTE) {
        this.isInString = true;
      } else if (
        byte === CLOSE_LIST || byte === CLOSE_OBJECT
          ? --this.depth === 0
          : byte === COMMA && this.depth === 1 && this.isList && this.bytes + index - start > LIST_BYTES
      ) {
        values.push(this.finish(chunk.subarray(start, index)));
        start = index + 1;
      }
    }
    if (this.depth > 0) this.bytes += this.pieces[this.pieces.push(chunk.subarray(start)) - 1]!.length;
    return values;
  }

  private finish(lastPiece: Buffer): Marker | Rows {
    const { count } = this;
    const content = Buffer.concat([...this.pieces, lastPiece]).toString();
    [this.pieces, this.bytes, this.count] = [[], 0, 0];
    if (this.isList) return { json: `[${content}]`, count };
    try {
      return markerSchema.parse(JSON.parse(`{${content}}`));
    } catch {
      throw notABackup();
    }
  }
}

export function notABackup(): StartupError {
  return new StartupError('This is not a backup that this version of Ropeline can read.');
}
