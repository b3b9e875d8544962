import { type Clock, wallClock } from './clock';
import { type Counter, type CounterStore, hasRoom, type Reading, type Receipt, type Ticket } from './counter-store';
import { HitLog } from './hit-log';

const SWEEP_INTERVAL_MS = 1_000;
/** Bounds the pause of one sweep; the next carries on where it stopped. */
const SWEEP_SIZE = 50_000;

/**
 * Plain JSON, to keep counters across a restart. An entry with `from` holds only the buckets that free then or later, and
 * one without buckets says that the counter is empty.
 */
export type CounterSnapshot = [name: string, buckets: number[], from?: number][];

const UNCHANGED = Infinity;

/** Counters in this process's memory. */
export class MemoryCounters implements CounterStore {
  readonly degraded = false;

  private readonly logs = new Map<string, HitLog>();
  /** Kept only once someone has asked for changes. */
  private changed?: Map<string, HitLog>;
  private unswept = this.logs.entries();
  private readonly sweeper = setInterval(() => this.sweep(), SWEEP_INTERVAL_MS).unref();

  constructor(private readonly clock: Clock = wallClock) {}

  get size(): number {
    return this.logs.size;
  }

  namespace(prefix: string): string {
    return prefix;
  }

  open(): Promise<void> {
    return Promise.resolve();
  }

  charge<Result>(ticket: Ticket<Result>): Result {
    const now = this.clock();
    const { counters } = ticket;
    let admitted = !ticket.readOnly;
    for (let index = 0; index < counters.length; index++) {
      const counter = counters[index]!;
      if (counter.undo) this.undo(counter, counter.undo, now);
      admitted = hasRoom(counter, this.liveLog(counter, now)?.used ?? 0) && admitted;
    }

    const readings = new Array<Reading>(counters.length);
    for (let index = 0; index < counters.length; index++) {
      const counter = counters[index]!;
      if (admitted && counter.cost > 0) this.add(counter, now);
      readings[index] = read(counter, now);
    }
    return ticket.interpret({ admitted: admitted ? 1 : 0, now, readings }, 0);
  }

  /** Takes over readings made elsewhere. Each tells when one slot frees, so the rest are held for a whole window. */
  adopt(counters: readonly Counter[], { readings, now }: Receipt): void {
    for (let index = 0; index < counters.length; index++) {
      const counter = counters[index]!;
      const { used, resetAt, mayShrink } = readings[index]!;
      const live = this.liveLog(counter, now);
      if (used === 0) {
        if (live) this.drop(counter.name, live);
        continue;
      }
      const log = live ?? this.start(counter, now);
      log.replace(used, resetAt, counter.fixed || used === 1 ? resetAt : now + counter.window);
      // The reading does not say since when, so any refund is taken.
      log.returnableSince = mayShrink ? 1 : 0;
      log.copiedAt = now;
    }
  }

  snapshot(): CounterSnapshot {
    return Array.from(this.entries());
  }

  /** A snapshot, one counter at a time. Counting may go on between them. */
  *entries(): Generator<CounterSnapshot[number], void> {
    for (const [name, log] of this.logs) if (log.emptyAt > this.clock()) yield [name, log.toArray()];
  }

  /** Starts to note changes for `takeChanges`. Call it before anything is counted. */
  trackChanges(): void {
    this.changed ??= new Map();
  }

  /** What has changed since it was last taken, in at most so many counters, longest waiting first. */
  takeChanges(most: number): CounterSnapshot {
    const now = this.clock();
    const changes: CounterSnapshot = [];
    for (const [name, log] of this.changed ?? []) {
      if (changes.length === most) break;
      changes.push(log.emptyAt > now ? [name, log.toArray(log.changedFrom), log.changedFrom] : [name, []]);
      log.changedFrom = UNCHANGED;
      this.changed?.delete(name);
    }
    return changes;
  }

  /** Takes snapshots and changes, in the order in which they were made. */
  restore(snapshot: CounterSnapshot): void {
    for (const [name, buckets, from = 0] of snapshot) {
      const log = this.logs.get(name);
      if (buckets.length === 0) this.logs.delete(name);
      else if (log) log.replaceFrom(from, buckets);
      else this.logs.set(name, Object.assign(new HitLog(buckets), { changedFrom: UNCHANGED }));
    }
  }

  close(): void {
    clearInterval(this.sweeper);
  }

  /** Leaves it in `counter.log` too. A name keeps its log until that has run out, so a live one there is the right one. */
  private liveLog(counter: Counter, now: number): HitLog | undefined {
    if (!counter.log || counter.log.emptyAt <= now) {
      const log = this.logs.get(counter.name);
      counter.log = log && log.emptyAt > now ? log : undefined;
    }
    counter.log?.expire(now);
    return counter.log;
  }

  private add(counter: Counter, now: number): void {
    const { log } = counter;
    if (log?.changedFrom === UNCHANGED) this.changed?.set(counter.name, log);
    log?.add(counter, now);
    const charged = log ?? this.start(counter, now);
    if (counter.returnable) charged.returnableSince ||= now;
  }

  private undo(counter: Counter, undo: NonNullable<Counter['undo']>, now: number): void {
    const log = this.liveLog(counter, now);
    if (!log) return;
    if (undo !== 'all') log.giveBack(counter, undo, now);
    if (undo === 'all' || log.used === 0) this.drop(counter.name, log);
    if (log.changedFrom !== UNCHANGED || log.used === 0) this.changed?.set(counter.name, log);
  }

  private drop(name: string, log: HitLog): void {
    log.retire();
    this.logs.delete(name);
  }

  private start(counter: Counter, now: number): HitLog {
    this.logs.get(counter.name)?.retire();
    counter.log = new HitLog([counter.months?.at(now).end ?? now + counter.window, counter.cost]);
    this.logs.set(counter.name, counter.log);
    this.changed?.set(counter.name, counter.log);
    return counter.log;
  }

  private sweep(): void {
    const now = this.clock();
    // Freeing a log earns another look, so the sweep keeps up with any number of callers that come and go.
    for (let kept = 0; kept < SWEEP_SIZE;) {
      const next = this.unswept.next();
      if (next.done) {
        this.unswept = this.logs.entries();
        return;
      }
      const [name, log] = next.value;
      if (log.emptyAt > now) {
        kept += 1;
      } else {
        this.drop(name, log);
      }
    }
  }
}

function read({ log, cost, limit, months }: Counter, now: number): Reading {
  const used = log?.used ?? 0;
  const resetAt = log ? log.freesAt(used + cost - limit) : (months?.at(now).end ?? now);
  return { used, resetAt, mayShrink: log !== undefined && log.returnableSince > 0 };
}
