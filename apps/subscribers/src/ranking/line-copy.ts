import type { RequestContext } from '@ropeline/auth';
import { prepared, readInTurn } from '@ropeline/database';
import type { DataSource } from 'typeorm';
import { endOfLine, startOfLine } from './rank-key';

const KEYS_A_PAGE = 10_000;
/** 30 MB of keys. */
const MAX_PAGES = 200;
/** Without the waitlist's part, which all the keys share. */
const [SHARED_DIGITS, KEY_BYTES] = [8, 15];

const NEXT_PAGE = prepared(`
  SELECT max(rank_key) AS last, string_agg(substr(rank_key, ${SHARED_DIGITS + 1}), '' ORDER BY rank_key) AS keys
  FROM (SELECT rank_key FROM subscribers WHERE rank_key > $1 AND rank_key < $2 ORDER BY rank_key LIMIT ${KEYS_A_PAGE}) page`);

/** The rank keys of a whole line, in order. Reading them once costs far less than asking for everyone's position in turn. */
export class LineCopy {
  private constructor(private readonly pages: Buffer[]) {}

  /** Gives nothing for a line that is too long to hold. */
  static async read(
    dataSource: DataSource,
    context: RequestContext,
    waitlistId: number,
  ): Promise<LineCopy | undefined> {
    const pages: Buffer[] = [];
    for (let after = startOfLine(waitlistId); pages.length <= MAX_PAGES;) {
      const [{ last, keys }] = await readInTurn(dataSource, context, (manager) =>
        manager.query<[{ last: string; keys: string | null }]>(NEXT_PAGE, [after, endOfLine(waitlistId)]),
      );
      const page = Buffer.from(keys ?? '', 'hex');
      pages.push(page);
      if (page.length < KEYS_A_PAGE * KEY_BYTES) return new LineCopy(pages);
      after = last;
    }
    return undefined;
  }

  /** Someone who has joined or moved since the copy was made gets the place that they would have had in it. */
  positionOf(rankKey: string): number {
    const key = Buffer.from(rankKey.slice(SHARED_DIGITS), 'hex');
    let [ahead, end] = [0, (this.pages.length - 1) * KEYS_A_PAGE + this.pages.at(-1)!.length / KEY_BYTES];
    while (ahead < end) {
      const middle = (ahead + end) >>> 1;
      if (this.isBefore(middle, key)) ahead = middle + 1;
      else end = middle;
    }
    return ahead + 1;
  }

  /** `Buffer.compare` takes longer to call than this takes to run. */
  private isBefore(index: number, key: Buffer): boolean {
    const page = this.pages[Math.floor(index / KEYS_A_PAGE)]!;
    const start = (index % KEYS_A_PAGE) * KEY_BYTES;
    let byte = 0;
    while (byte < KEY_BYTES - 1 && page[start + byte] === key[byte]) byte++;
    return page[start + byte]! < key[byte]!;
  }
}
