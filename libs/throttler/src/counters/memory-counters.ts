import { type Clock, wallClock } from './clock';
import { type Counter, type CounterStore, hasRoom, type Reading, type Ticket } from './counter-store';
import { HitLog } from './hit-log';

const SWEEP_INTERVAL_MS = 1_000;
/** Bounds the pause of one sweep; the next carries on where it stopped. */
const SWEEP_SIZE = 50_000;

/** Plain JSON, to keep counters across a restart. */
export type CounterSnapshot = [name: string, buckets: number[]][];

/** Counters in this process's memory. */
export class MemoryCounters implements CounterStore {
  readonly degraded = false;

  private readonly logs = new Map<string, HitLog>();
  private unswept = this.logs.entries();
  private readonly sweeper = setInterval(() => this.sweep(), SWEEP_INTERVAL_MS).unref();

  constructor(private readonly clock: Clock = wallClock) {}

  get size(): number {
    return this.logs.size;
  }

  open(): Promise<void> {
    return Promise.resolve();
  }

  charge<Result>(ticket: Ticket<Result>): Result {
    const now = this.clock();
    const { counters } = ticket;
    const logs = counters.map((counter) => this.liveLog(counter.name, now));
    const admitted = !ticket.readOnly && counters.every((counter, index) => hasRoom(counter, logs[index]?.used ?? 0));

    const readings = counters.map((counter, index): Reading => {
      const log = admitted && counter.cost > 0 ? this.add(logs[index], counter, now) : logs[index];
      if (!log) return { used: 0, resetAt: now };
      const { used } = log;
      return { used, resetAt: log.freesAt(used + counter.cost - counter.limit) };
    });
    return ticket.interpret({ admitted: admitted ? 1 : 0, now, readings }, 0);
  }

  /** Takes over a reading made elsewhere. It tells when one slot frees, so the rest are held for a whole window. */
  adopt({ name, window, fixed }: Counter, { used, resetAt }: Reading, now: number): void {
    if (used === 0) this.logs.delete(name);
    else this.logs.set(name, new HitLog(fixed || used === 1 ? [resetAt, used] : [resetAt, 1, now + window, used]));
  }

  snapshot(): CounterSnapshot {
    return Array.from(this.logs, ([name, log]) => [name, log.toArray()]);
  }

  restore(snapshot: CounterSnapshot): void {
    for (const [name, buckets] of snapshot) this.logs.set(name, new HitLog(buckets));
  }

  close(): void {
    clearInterval(this.sweeper);
  }

  private liveLog(name: string, now: number): HitLog | undefined {
    const log = this.logs.get(name);
    if (!log || log.emptyAt <= now) return undefined;
    log.expire(now);
    return log;
  }

  private add(log: HitLog | undefined, counter: Counter, now: number): HitLog {
    if (log) log.add(counter, now);
    else this.logs.set(counter.name, (log = new HitLog([now + counter.window, counter.cost])));
    return log;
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
      if (log.emptyAt <= now) this.logs.delete(name);
      else kept += 1;
    }
  }
}
