import type { CounterSnapshot, MemoryCounters } from '@ropeline/throttler';
import { LessThan, MoreThan, type Repository } from 'typeorm';
import type { JournalPage } from './journal-page.entity';

/** Bounds the pause that writing one page makes. */
const CHANGES_PER_PAGE = 1_000;
const PAGES_PER_READ = 20;
/** A bucket is two numbers, so each change pays for copying two buckets. */
const NUMBERS_PER_CHANGE = 4;
/** The first round does not wait for changes, or a server that is often restarted would never end one. */
const NUMBERS_PER_FIRST_ROUND_PAGE = 10_000;

/**
 * Keeps counters in the database as a journal of what changed. Each page also copies a few counters whole, in turn, and once
 * a round of that has covered them all, the pages before it are deleted. So the writing is in proportion to the traffic, and
 * the journal to the counters.
 */
export class CounterJournal {
  private round: ReturnType<MemoryCounters['entries']>;
  private roundsFirstPage?: string;
  private isFirstRound = true;
  /** How many numbers may be copied. A long counter leaves a debt. */
  private credit = 0;
  /** Kept until it is written. Writing it twice does no harm. */
  private page?: { counters: CounterSnapshot; endsRound: boolean; isFull: boolean };

  constructor(
    private readonly counters: MemoryCounters,
    private readonly pages: Repository<JournalPage>,
  ) {
    counters.trackChanges();
    this.round = counters.entries();
  }

  async load(): Promise<void> {
    for (let last: string | undefined = '0'; last;) {
      const pages: JournalPage[] = await this.pages.find({
        where: { id: MoreThan(last) },
        order: { id: 'ASC' },
        take: PAGES_PER_READ,
      });
      for (const { counters } of pages) this.counters.restore(counters);
      last = pages.at(-1)?.id;
    }
  }

  async save(): Promise<void> {
    for (let hasMore = true; hasMore;) {
      const isRetry = this.page !== undefined;
      const { counters, endsRound, isFull } = (this.page ??= this.nextPage());
      if (counters.length > 0) {
        const { identifiers } = await this.pages.insert({ counters });
        this.roundsFirstPage ??= (identifiers[0] as JournalPage).id;
      }
      if (endsRound) await this.endRound();
      this.page = undefined;
      hasMore = isFull || isRetry;
    }
  }

  private nextPage(): NonNullable<CounterJournal['page']> {
    const counters = this.counters.takeChanges(CHANGES_PER_PAGE);
    const isFull = counters.length === CHANGES_PER_PAGE;
    this.credit += this.isFirstRound ? NUMBERS_PER_FIRST_ROUND_PAGE : counters.length * NUMBERS_PER_CHANGE;
    while (this.credit > 0) {
      const { done, value } = this.round.next();
      if (done) return { counters, endsRound: true, isFull };
      counters.push(value);
      this.credit -= value[1].length;
    }
    return { counters, endsRound: false, isFull };
  }

  private async endRound(): Promise<void> {
    // A round without a page found no live counter.
    await this.pages.delete({ id: this.roundsFirstPage ? LessThan(this.roundsFirstPage) : MoreThan('0') });
    this.round = this.counters.entries();
    this.roundsFirstPage = undefined;
    this.isFirstRound = false;
    this.credit = 0;
  }
}
