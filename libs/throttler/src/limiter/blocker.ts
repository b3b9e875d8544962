import { type Counter, type CounterStore, plainTicket, SECOND, UNLIMITED } from '../counters/counter-store';
import type { Block } from '../plans/plan';

/** Refusals are added up in the process first, so that a flood of them costs the store almost nothing. */
const TALLY_INTERVAL_MS = 250;

/** A counter that refuses every request while the block of this name lasts. */
export function blockCounterOf(name: string, window: number): Counter {
  return { name, limit: 0, cost: 0, window, fixed: true };
}

/** The block is a fixed window with one slot, so starting it again cannot lengthen it. */
export async function startBlock(store: CounterStore, shard: string, blockCounter: Counter): Promise<number> {
  const { readings, now } = await store.charge(plainTicket(shard, [{ ...blockCounter, limit: 1, cost: 1 }]));
  return readings[0]!.resetAt - now;
}

/** Counts one key's refusals across processes, and shuts it out when they pass its plan's threshold. */
export class Blocker {
  readonly counter: Counter;

  private readonly refusals: Counter;
  private untallied = 0;

  constructor(
    private readonly store: CounterStore,
    private readonly shard: string,
    name: string,
    private readonly block: Block,
  ) {
    this.counter = blockCounterOf(`${name}:block`, block.for * SECOND);
    this.refusals = {
      name: `${name}:refusals`,
      limit: UNLIMITED,
      cost: 0,
      window: block.within * SECOND,
      fixed: false,
    };
  }

  /** Forgets the refusals that are not tallied yet, and gives the counters that hold the others and the block. */
  pardon(): Counter[] {
    this.untallied = 0;
    return [this.counter, this.refusals];
  }

  countRefusal(): void {
    if (this.untallied++ === 0) setTimeout(() => void this.tally(), TALLY_INTERVAL_MS).unref();
  }

  private async tally(): Promise<void> {
    const refusals = { ...this.refusals, cost: this.untallied };
    this.untallied = 0;
    const { readings } = await this.store.charge(plainTicket(this.shard, [refusals]));
    if (readings[0]!.used >= this.block.after) await startBlock(this.store, this.shard, this.counter);
  }
}
