import {
  adjusted,
  type Counter,
  type CounterStore,
  MILLISECOND,
  plainTicket,
  type Receipt,
  type Refund,
} from '../counters/counter-store';
import type { Slots } from './decision';

const RENEWALS_PER_WINDOW = 3;
/** `setInterval` takes a longer delay for 1 ms. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** What one request was charged on some counters, and may give back. */
export class Hold implements Slots {
  // Truly private, because apps log and serialize the decisions that carry a hold.
  readonly #store: CounterStore;
  readonly #shard: string;
  readonly #counters: readonly Counter[];
  /** Of the latest charge. Pending while a renewal is on its way. */
  #receipt: Receipt | Promise<Receipt>;
  #renewals: NodeJS.Timeout | undefined;
  #settled: Promise<void> | undefined;

  constructor(store: CounterStore, shard: string, counters: readonly Counter[], receipt: Receipt) {
    this.#store = store;
    this.#shard = shard;
    this.#counters = counters;
    this.#receipt = receipt;
  }

  keep(): void {
    if (this.#settled || this.#renewals) return;
    const shortest = Math.min(...this.#counters.map(({ window }) => window / MILLISECOND));
    // Giving back and charging again in one step leaves no moment at which another request could take the slot.
    const renew = () =>
      this.#adjust((counter, refund) => adjusted(counter, { ...refund, slots: counter.cost }, counter.cost));
    this.#renewals = setInterval(renew, Math.min(shortest / RENEWALS_PER_WINDOW, LONGEST_TIMER_MS)).unref();
  }

  free(): Promise<void> {
    return this.settle(0);
  }

  /** Makes the charge on each counter `actualCost`. An excess counts from now. */
  settle(actualCost: number): Promise<void> {
    if (this.#settled) return this.#settled;
    clearInterval(this.#renewals);
    if (this.#counters.some(({ cost }) => cost !== actualCost)) {
      this.#adjust((counter, refund) =>
        actualCost < counter.cost
          ? adjusted(counter, { ...refund, slots: counter.cost - actualCost })
          : adjusted(counter, undefined, actualCost - counter.cost),
      );
    }
    return (this.#settled = Promise.resolve(this.#receipt).then(() => undefined));
  }

  #adjust(change: (counter: Counter, refund: Omit<Refund, 'slots'>) => Counter): void {
    const charge = ({ now, askedAt }: Receipt) => {
      const refund = { chargedAt: now, isShared: askedAt !== undefined };
      const counters = this.#counters.map((counter) => change(counter, refund));
      return this.#store.charge(plainTicket(this.#shard, counters));
    };
    this.#receipt = 'then' in this.#receipt ? this.#receipt.then(charge) : charge(this.#receipt);
  }
}
