import type pg from 'pg';

/** Locks that hold across processes without holding a connection from the pool, and that end with their process. */
export class NamedLocks {
  /** PostgreSQL would grant a lock twice to the one connection that this process uses. */
  private readonly held = new Set<string>();

  /** @param connection The process's own, where others may share the database. */
  constructor(private readonly connection?: () => pg.Client) {}

  /** Gives a function that releases the lock, or nothing if it is taken. */
  async tryLock(name: string): Promise<(() => Promise<void>) | undefined> {
    if (this.held.has(name)) return undefined;
    const client = this.connection?.();
    const call = (action: string) => client?.query(`SELECT WHERE ${action}(hashtextextended($1, 0))`, [name]);

    this.held.add(name);
    let isOurs = false;
    try {
      isOurs = (await call('pg_try_advisory_lock'))?.rowCount !== 0;
    } finally {
      if (!isOurs) this.held.delete(name);
    }
    if (!isOurs) return undefined;

    return async () => {
      // A lost connection has released it already.
      await call('pg_advisory_unlock')?.catch(() => undefined);
      this.held.delete(name);
    };
  }
}
