import { setTimeout as sleep } from 'node:timers/promises';
import { Logger } from '@nestjs/common';
import { type Clock, wallClock } from '../counters/clock';
import { MILLISECOND, plainTicket, type Receipt, SECOND } from '../counters/counter-store';
import { callCharge, type Charge } from './charge-call';
import { duplicateForCounting, isCluster, type RedisClient } from './connection';
import { asSetupError, checkAccess, checkSentinelCertificates, type RedisSetupError } from './setup-faults';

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
  /** Not a Set: its outgrown tables keep finished calls alive, with all their requests, until a full garbage collection. */
  private readonly calls: Call[] = [];
  private readonly heart = setInterval(() => this.beat(), BEAT_MS);
  private openingBeats = 0;
  private markOpened!: () => void;
  /** Redis's clock less `performance.now()`. */
  private clockOffset = wallClock() - performance.now() * MILLISECOND;
  /** Reads a counter that failed: on a Cluster, the outage is over when its node answers. */
  private probe: Charge[] = [];
  private setupError: RedisSetupError | undefined;

  constructor(
    client: RedisClient,
    private readonly onUp: () => void,
    private readonly fakeClock?: Clock,
  ) {
    this.isCluster = client.isCluster;
    this.opened = new Promise((resolve) => (this.markOpened = resolve));
    this.client = duplicateForCounting(client);
    this.client.on('ready', () => this.sendProbe());
    this.client.on('error', (error: Error) => {
      if (this.client.status !== 'ready') this.goDown(error);
    });
    // A Cluster's own error says only that no node answered.
    this.client.on('node error', (error: Error) => {
      if (this.isOpening && asSetupError(error)) this.goDown(error);
    });
  }

  get isOpening(): boolean {
    return this.state === 'opening';
  }

  get isUp(): boolean {
    return this.state === 'up';
  }

  get callsInFlight(): number {
    return this.calls.length;
  }

  /** Redis's time, as well as this process can tell. */
  readonly clock: Clock = () => this.fakeClock?.() ?? Math.floor(performance.now() * MILLISECOND + this.clockOffset);

  /** Rejects if Redis has answered in a way that waiting will not mend. A Redis that is away is no such answer. */
  async check(namespace: string | undefined): Promise<void> {
    await this.opened;
    if (this.isUp && namespace !== undefined) {
      const checked = checkAccess(this.client, namespace).catch((error: Error) => this.goDown(error));
      await Promise.race([checked, sleep(BEATS_TO_OPEN * BEAT_MS, undefined, { ref: false })]);
    }
    if (!this.isUp && !this.setupError)
      await checkSentinelCertificates(this.client, BEATS_TO_OPEN * BEAT_MS).catch((error: Error) => this.goDown(error));
    if (this.setupError) throw this.setupError;
  }

  /** Calls `settle` once: with the receipts, or without if Redis did not give them in time. */
  send(charges: readonly Charge[], settle: Call['settle']): void {
    const call = { charges, settle, beats: 0 };
    this.calls.push(call);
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
        const index = this.calls.indexOf(call);
        if (index < 0) return;
        this.clockOffset = now - askedAt * MILLISECOND;
        // Nothing was counted and we are still waiting: Redis was slow, or its clock is not where we thought.
        if (!receipts) return this.attempt(call);
        this.calls.splice(index, 1);
        call.settle(receipts);
      },
      (error: Error) => {
        if (this.calls.includes(call)) this.fail(call, error);
      },
    );
  }

  private beat(): void {
    if (this.isOpening && ++this.openingBeats >= BEATS_TO_OPEN) this.goDown(new Error('no connection'));
    for (const call of this.calls) {
      if (++call.beats < BEATS_TO_GIVE_UP) continue;
      this.fail(call, new Error('no answer in time'));
      // The socket may lead nowhere, as after a failover.
      this.client.disconnect(true);
    }
    if (this.client.status === 'ready') this.sendProbe();
  }

  private sendProbe(): void {
    if (this.isUp || this.calls.length > 0) return;
    this.send(this.probe, (receipts) => {
      if (!receipts) return;
      if (this.state === 'down') this.logger.log('Redis is back: rate limits are shared again');
      this.setupError = undefined;
      this.enter('up');
      this.onUp();
    });
  }

  private fail(call: Call, error: Error): void {
    this.probe = call.charges.slice(0, 1).map(({ ticket }) => probeOf(ticket.counters[0]!.name));
    this.goDown(error);
    // A replica may have taken the node's place.
    if (isCluster(this.client)) this.client.refreshSlotsCache();
  }

  private goDown(error: Error): void {
    if (this.state === 'closed') return;
    const setupError = this.setupError ? undefined : asSetupError(error);
    if (setupError) this.logger.error(`${setupError.message}: rate limits are not shared`);
    else if (this.state !== 'down') this.logger.warn(`Redis is away (${error.message}): rate limits are degraded`);
    this.setupError ??= setupError;
    this.enter('down');
  }

  private enter(state: 'up' | 'down' | 'closed'): void {
    this.state = state;
    this.heart.unref();
    this.markOpened();
    if (state === 'up') return;
    for (const call of this.calls.splice(0)) call.settle(undefined);
  }
}

function probeOf(name: string): Charge {
  return { ticket: plainTicket(name, [{ name, limit: 1, cost: 0, window: SECOND, fixed: true }], true), requests: 1 };
}
