import { ApiError, StartupError } from '@ropeline/errors';
import pg from 'pg';
import { repeat } from './repeat';

const CLAIM_LOCK = 7_673_001;
const CHECK_INTERVAL_MS = 1_000;

const NOT_ALONE =
  'Another Ropeline process is using this database, and without Redis each would count rate limits alone. Set REDIS_URL for all of them.';

export interface Claim {
  url: string;
  /** Whether this process must be the database's only one. */
  alone: boolean;
  /** Called if, after a database outage, a process that this one cannot run beside has taken its place. */
  onLost: (error: StartupError) => void;
}

export interface HeldClaim {
  /** Throws while the database is away. */
  connection: () => pg.Client;
  release: () => Promise<void>;
}

/** Holds an advisory lock for the life of the process: exclusive if it must be alone, else shared. */
export async function claimDatabase({ url, alone, onLost }: Claim): Promise<HeldClaim> {
  let holder: pg.Client | undefined;

  const acquire = async (): Promise<boolean> => {
    const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 5_000, keepAlive: true });
    client.on('error', () => (holder = undefined));
    await client.connect();
    const { rowCount } = await client.query(
      `SELECT WHERE pg_try_advisory_lock${alone ? '' : '_shared'}(${CLAIM_LOCK})`,
    );
    if (rowCount) holder = client;
    else await client.end();
    return Boolean(rowCount);
  };

  if (!(await acquire())) throw new StartupError(NOT_ALONE);
  const keeper = repeat('Database', CHECK_INTERVAL_MS, async () => {
    if (!holder && !(await acquire())) onLost(new StartupError(NOT_ALONE));
  });

  return {
    connection() {
      if (!holder) throw new ApiError('SERVICE_UNAVAILABLE', 'The database cannot be reached.');
      return holder;
    },
    async release() {
      await keeper.stop();
      await holder?.end();
    },
  };
}
