import { Logger } from '@nestjs/common';
import { type Clock, wallClock } from '../counters/clock';
import { MILLISECOND, plainTicket, type Receipt, SECOND } from '../counters/counter-store';
import { callCharge, type Charge } from './charge-call';
import { duplicateForCounting, isCluster, type RedisClient } from './connection';

/**
 * Waiting is measured in beats of a timer, not by the clock. A blocked event loop beats once however long it was
 * blocked, and reads its sockets before the next beat, so it is never mistaken for a silent Redis.
 */
const BEAT_MS = 100;
const BEATS_TO_GIVE_UP = 6;
const BEATS_TO_OPEN = 20;
/** Shorter than the wait, so that a frozen Redis does not, on thawing, count what was decided without it. */
const DEADLINE = 400 * MILLISECOND;

interface Call {
  charges: readonly Charge[];
  beats: number;
  settle: (receipts: Receipt[] | undefined) => void;
}

/** The connection to Redis, and the knowledge of whether it is there. */
export class RedisLink {
  readonly isCluster: boolean;
  /** Resolves at the first answer, or when it is clear that none is coming soon. */
  readonly opened: Promise<void>;

  private state: 'opening' | 'up' | 'down' | 'closed' = 'opening';
  private readonly logger = new Logger('RateLimiter');
  private readonly client: RedisClient;
  private readonly calls = new Set<Call>();
  private readonly heart = setInterval(() => this.beat(), BEAT_MS);
  private openingBeats = 0;
  private markOpened!: () => void;
  /** Redis's clock less `performance.now()`. */
  private clockOffset = wallClock() - performance.now() * MILLISECOND;
  /** On a Cluster, the outage is over when the node that failed answers. */
  private probe = probeOf('ropeline:probe');

  constructor(
    client: RedisClient,
    private readonly fakeClock?: Clock,
  ) {
    this.isCluster = client.isCluster;
    this.opened = new Promise((resolve) => (this.markOpened = resolve));
    this.client = duplicateForCounting(client);
    this.client.on('ready', () => this.sendProbe());
    this.client.on('error', (error: Error) => {
      if (this.client.status !== 'ready') this.goDown(error.message);
    });
  }

  get isOpening(): boolean {
    return this.state === 'opening';
  }

  get isUp(): boolean {
    return this.state === 'up';
  }

  get callsInFlight(): number {
    return this.calls.size;
  }

  /** Redis's time, as well as this process can tell. */
  readonly clock: Clock = () => this.fakeClock?.() ?? Math.floor(performance.now() * MILLISECOND + this.clockOffset);

  /** Calls `settle` once: with the receipts, or without if Redis did not give them in time. */
  send(charges: readonly Charge[], settle: Call['settle']): void {
    const call = { charges, settle, beats: 0 };
    this.calls.add(call);
    this.attempt(call);
  }

  close(): void {
    this.enter('closed');
    clearInterval(this.heart);
    this.client.disconnect();
  }

  private attempt(call: Call): void {
    const askedAt = performance.now();
    const times = { askedAt, deadline: this.clock() + DEADLINE, now: this.fakeClock?.() };
    callCharge(this.client, call.charges, times).then(
      ({ now, receipts }) => {
        if (!this.calls.has(call)) return;
        this.clockOffset = now - askedAt * MILLISECOND;
        // Nothing was counted and we are still waiting: Redis was slow, or its clock is not where we thought.
        if (!receipts) return this.attempt(call);
        this.calls.delete(call);
        call.settle(receipts);
      },
      (error: Error) => {
        if (this.calls.has(call)) this.fail(call, error.message);
      },
    );
  }

  private beat(): void {
    if (this.isOpening && ++this.openingBeats >= BEATS_TO_OPEN) this.goDown('no connection');
    for (const call of this.calls) {
      if (++call.beats < BEATS_TO_GIVE_UP) continue;
      this.fail(call, 'no answer in time');
      // The socket may lead nowhere, as after a failover.
      this.client.disconnect(true);
    }
    if (this.client.status === 'ready') this.sendProbe();
  }

  private sendProbe(): void {
    if (this.isUp || this.calls.size > 0) return;
    this.send([this.probe], (receipts) => {
      if (!receipts) return;
      if (this.state === 'down') this.logger.log('Redis is back: rate limits are shared again');
      this.enter('up');
    });
  }

  private fail(call: Call, reason: string): void {
    this.probe = probeOf(call.charges[0]!.ticket.counters[0]!.name);
    this.goDown(reason);
    // A replica may have taken the node's place.
    if (isCluster(this.client)) this.client.refreshSlotsCache();
  }

  private goDown(reason: string): void {
    if (this.state === 'closed') return;
    if (this.state !== 'down') this.logger.warn(`Redis is away (${reason}): rate limits are degraded`);
    this.enter('down');
  }

  private enter(state: 'up' | 'down' | 'closed'): void {
    this.state = state;
    this.heart.unref();
    this.markOpened();
    if (state === 'up') return;
    const abandoned = [...this.calls];
    this.calls.clear();
    for (const call of abandoned) call.settle(undefined);
  }
}

function probeOf(name: string): Charge {
  return { ticket: plainTicket(name, [{ name, limit: 1, cost: 0, window: SECOND, fixed: true }], true), requests: 1 };
}
