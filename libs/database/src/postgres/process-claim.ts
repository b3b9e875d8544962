import { StartupError } from '@ropeline/errors';
import pg from 'pg';
import { unreachable } from '../failures';
import { repeat, type Repeating } from '../repeat';
import type { GuardedPool } from './guarded-pool';

const CLAIM_LOCK = 7_673_001;
const CHECK_INTERVAL_MS = 250;
/** Counted in beats of a timer, so that a blocked event loop is not taken for a silent database. */
const BEAT_MS = 250;
const BEATS_TO_SUSPEND = 6;
const BEATS_TO_RECONNECT = 60;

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
    const client = new pg.Client({
      connectionString: this.url,
      connectionTimeoutMillis: 3_000,
      keepAlive: true,
      pipeline: true,
    });
    client.on('error', () => {
      if (this.holder === client) this.holder = undefined;
    });
    await client.connect();
    const { rowCount } = await client.query(
      `SELECT WHERE pg_try_advisory_lock${this.claim.alone ? '' : '_shared'}(${CLAIM_LOCK})`,
    );
    if (rowCount) this.holder = client;
    else await client.end();
    return Boolean(rowCount);
  }
}
