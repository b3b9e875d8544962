import { setTimeout as sleep } from 'node:timers/promises';
import { StartupError } from '@ropeline/errors';
import pg from 'pg';
import { unreachable } from '../failures';
import { repeat, type Repeating } from '../repeat';
import { connectionTo, promptly } from './connection';
import type { GuardedPool } from './guarded-pool';
import { applySessionSettings } from './session-settings';

const CLAIM_LOCK = 7_673_001;
const CHECK_INTERVAL_MS = 250;
/** Counted in beats of a timer, so that a blocked event loop is not taken for a silent database. */
const BEAT_MS = 250;
const BEATS_TO_SUSPEND = 6;
const BEATS_TO_RECONNECT = 60;
/** PostgreSQL ends a holder that is silent for this long. Otherwise one that was cut off would keep its locks for hours. */
const LEASE_MS = 10_000;
const LONGEST_WAIT_MS = LEASE_MS + 2_000;

/** The holders of the claim that have spoken since this connection began to wait. Another role's cannot be seen to. */
const LIVE_HOLDERS = `
  SELECT FROM pg_locks JOIN pg_stat_activity USING (pid)
  WHERE locktype = 'advisory' AND (classid, objid, objsubid) = (0, ${CLAIM_LOCK}, 1) AND datname = current_database()
    AND state_change > $1`;

const NOT_ALONE =
  'Another Ropeline process is using this database, and without Redis each would count rate limits alone. Set REDIS_URL for all of them.';

export interface Claim {
  /** Whether this process must be the database's only one. */
  alone: boolean;
  /** Called if, after a database outage, a process that this one cannot run beside has taken its place. */
  onLost: (error: StartupError) => void;
}

/**
 * The process's own connection. It holds an advisory lock for the life of the process, exclusive if that must be alone and else
 * shared, and its heartbeat tells the pool when the database has gone silent.
 */
export class ProcessClaim {
  private holder: pg.Client | undefined;
  private keeper?: Repeating;

  constructor(
    private readonly url: string,
    private readonly claim: Claim,
    private readonly pool: GuardedPool,
  ) {}

  /** Throws while the database is away. */
  get connection(): pg.Client {
    if (!this.holder) throw unreachable();
    return this.holder;
  }

  async take(): Promise<void> {
    if (!(await this.acquire())) throw new StartupError(NOT_ALONE);
    this.keeper = repeat('Database', CHECK_INTERVAL_MS, () => this.check());
  }

  async release(): Promise<void> {
    const stopped = this.keeper?.stop();
    await this.holder?.end();
    await stopped;
  }

  private async check(): Promise<void> {
    let beats = 0;
    const heart = setInterval(() => {
      if (++beats === BEATS_TO_SUSPEND) this.pool.suspend();
      // The socket may lead nowhere, as after a failover.
      if (beats === BEATS_TO_RECONNECT) this.holder?.connection.stream.destroy();
    }, BEAT_MS);
    try {
      if (this.holder) await this.holder.query('');
      else if (!(await this.acquire())) this.claim.onLost(new StartupError(NOT_ALONE));
      this.pool.resume();
    } finally {
      clearInterval(heart);
    }
  }

  private async acquire(): Promise<boolean> {
    const client = new pg.Client(connectionTo(this.url));
    client.on('error', () => {
      if (this.holder === client) this.holder = undefined;
    });
    await client.connect();
    try {
      await applySessionSettings(client);
      if (await this.lock(client)) this.holder = client;
    } finally {
      if (this.holder !== client) await client.end();
    }
    return this.holder === client;
  }

  /** A silent holder may be this process's own lost connection, or a dead process's. So it waits for that one's lease to end. */
  private async lock(client: pg.Client): Promise<boolean> {
    const ask = async (sql: string, values?: unknown[]) =>
      (await promptly(client, client.query<{ now?: string }>(sql, values))).rows[0];
    const start = await ask(`SELECT now()::text, set_config('idle_session_timeout', '${LEASE_MS}', false)`);

    for (let waited = 0; waited <= LONGEST_WAIT_MS; waited += CHECK_INTERVAL_MS) {
      if (await ask(`SELECT WHERE pg_try_advisory_lock${this.claim.alone ? '' : '_shared'}(${CLAIM_LOCK})`))
        return true;
      if (await ask(LIVE_HOLDERS, [start?.now])) break;
      await sleep(CHECK_INTERVAL_MS);
    }
    return false;
  }
}
