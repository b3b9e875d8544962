import type { Progress, WrittenPart } from '@ropeline/database';
import type { Attempt } from './attempt';
import type { IdempotencyRecord } from './idempotency-record.entity';
import { replyErased } from './mentions';

/** Take the place of a status in a part's record. */
const [LAST_PART, EARLIER_PART] = [200, 206];

/**
 * The records of a write in several parts, one for each. Together they stand for the reply, which would be too long to store at
 * once. The first has the id that a reply would have.
 */
export class Parts implements Progress<IdempotencyRecord> {
  readonly earlier: unknown[][] = [];
  fault: Error | undefined;
  /** Whether this attempt or an earlier one has written any. */
  exist = false;
  /** Whether an earlier attempt wrote them all. */
  wereComplete = false;
  /** How many more bytes of results are stored before the rest are abridged. */
  room = 0;

  constructor(private readonly attempt: Attempt) {}

  async load(first: IdempotencyRecord, find: (id: string) => Promise<IdempotencyRecord | undefined>): Promise<void> {
    for (let part: IdempotencyRecord | undefined = first; part; part = await find(this.idOf(this.earlier.length))) {
      const body = this.attempt.bodyOf(part);
      if (body === null) this.fault = replyErased();
      this.earlier.push(body === null ? Array<null>(part.part_size!).fill(null) : (JSON.parse(body) as unknown[]));
      this.exist = true;
      this.wereComplete = part.status === LAST_PART;
    }
  }

  rowsFor({ number, isLast, results, abridged }: WrittenPart): IdempotencyRecord[] {
    this.exist = true;
    const whole = this.room > 0 ? JSON.stringify(results) : '';
    this.room -= whole.length;
    const record = this.attempt.record({
      status: isLast ? LAST_PART : EARLIER_PART,
      body: this.room > 0 ? whole : JSON.stringify(abridged),
    });
    return [{ ...record, id: this.idOf(number), part_size: results.length }];
  }

  private idOf(number: number): string {
    return number === 0 ? this.attempt.id : `${this.attempt.id} ${number}`;
  }
}
