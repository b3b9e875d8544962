import type { Clock } from '../counters/clock';
import { adjusted, type CounterStore, plainTicket, type Receipt, type Ticket } from '../counters/counter-store';
import { MemoryCounters } from '../counters/memory-counters';
import type { Charge } from './charge-call';
import type { RedisClient } from './connection';
import { RedisLink } from './redis-link';

/**
 * A full batch leaves at once, so that Redis works on it while Node gathers the next. It is full sooner when Redis is about
 * to run out of work.
 */
const FULL_BATCH = { starving: 28, busy: 80 };

/** Part of every key's name, so that processes with different layouts never read each other's counters. */
const LAYOUT_VERSION = 'v2';

interface Queue extends Charge {
  waiting: ((result: never) => void)[];
}

/**
 * Counters shared through Redis. All that is asked in one turn of the event loop goes in one script call, and requests
 * with the same ticket take one entry in it. Every answer is copied to memory, from where counting carries on if Redis
 * goes away.
 */
export class RedisCounters implements CounterStore {
  private readonly link: RedisLink;
  private readonly local: MemoryCounters;
  private queues: Queue[] = [];
  /** They go first, so that every request of the same turn can have what they give back. */
  private readonly undoings: Queue[] = [];
  /** Refunds that came while Redis was away, of charges that it has. */
  private readonly owed: Ticket<unknown>[] = [];
  private flushScheduled = false;
  /** While requests come one at a time, each leaves at once: nothing would join it by the end of the turn. */
  private isQuiet = false;

  /** @param clock Replaces Redis's clock, for tests. */
  constructor(client: RedisClient, clock?: Clock) {
    this.link = new RedisLink(client, () => this.payOwed(), clock);
    this.local = new MemoryCounters(this.link.clock);
  }

  get degraded(): boolean {
    return !this.link.isUp;
  }

  namespace(prefix: string): string {
    return `${prefix}:${LAYOUT_VERSION}`;
  }

  /** @param prefix Also checks that counters with this prefix may be read and written. */
  async open(prefix?: string): Promise<void> {
    await this.link.check(prefix === undefined ? undefined : this.namespace(prefix)).catch((error: unknown) => {
      this.close();
      throw error;
    });
  }

  charge<Result>(ticket: Ticket<Result>): Result | Promise<Result> {
    if (this.link.isOpening) return this.link.opened.then(() => this.charge(ticket));
    if (this.degraded) this.oweRefunds(ticket);
    if (this.degraded || ticket.counters.length === 0) return this.local.charge(ticket);
    return new Promise<Result>((resolve) => this.enqueue(ticket, resolve));
  }

  close(): void {
    this.flush();
    this.link.close();
    this.local.close();
  }

  /** Only for a ticket that was never sent. One that went unanswered may have been carried out. */
  private oweRefunds({ shard, counters }: Ticket<unknown>): void {
    for (const counter of counters) {
      const { undo } = counter;
      if (undo !== 'all' && undo?.isShared) this.owed.push(plainTicket(shard, [adjusted(counter, undo)]));
    }
  }

  private payOwed(): void {
    for (const ticket of this.owed.splice(0)) void this.charge(ticket);
  }

  private enqueue(ticket: Ticket<unknown>, resolve: (result: never) => void): void {
    const queue = this.queues[ticket.queueNumber ?? 0];
    if (queue?.ticket === ticket) {
      queue.requests = queue.waiting.push(resolve);
      return;
    }
    ticket.queueNumber = this.queues.length;
    (ticket.counters[0]!.undo ? this.undoings : this.queues).push({ ticket, requests: 1, waiting: [resolve] });
    if (this.queues.length + this.undoings.length >= this.fullBatch()) {
      this.flush();
    } else if (!this.flushScheduled) {
      this.flushScheduled = true;
      setImmediate(this.endTurn);
    }
  }

  private readonly endTurn = (): void => {
    this.flushScheduled = false;
    this.flush();
  };

  private fullBatch(): number {
    const { callsInFlight } = this.link;
    if (callsInFlight === 0 && this.isQuiet) return 1;
    return callsInFlight < 2 ? FULL_BATCH.starving : FULL_BATCH.busy;
  }

  private flush(): void {
    const queues = this.undoings.length > 0 ? this.undoings.splice(0).concat(this.queues) : this.queues;
    if (queues.length === 0) return;
    this.queues = [];
    this.isQuiet = queues.length === 1 && queues[0]!.requests === 1 && this.link.callsInFlight === 0;
    for (const batch of this.link.isCluster ? byShard(queues) : [queues]) {
      if (this.degraded) {
        for (const { ticket } of batch) this.oweRefunds(ticket);
        this.answerLocally(batch);
      } else {
        this.link.send(batch, (receipts) => (receipts ? this.answer(batch, receipts) : this.answerLocally(batch)));
      }
    }
  }

  private answer(batch: Queue[], receipts: Receipt[]): void {
    for (let index = 0; index < batch.length; index++) {
      const { ticket, waiting } = batch[index]!;
      const receipt = receipts[index]!;
      this.local.adopt(ticket.counters, receipt);
      for (let place = 0; place < waiting.length; place++) waiting[place]!(ticket.interpret(receipt, place) as never);
    }
  }

  private answerLocally(batch: Queue[]): void {
    for (const { ticket, waiting } of batch) for (const resolve of waiting) resolve(this.local.charge(ticket) as never);
  }
}

function byShard(queues: Queue[]): Iterable<Queue[]> {
  const batches = new Map<string, Queue[]>();
  for (const queue of queues) {
    const batch = batches.get(queue.ticket.shard);
    if (batch) batch.push(queue);
    else batches.set(queue.ticket.shard, [queue]);
  }
  return batches.values();
}
