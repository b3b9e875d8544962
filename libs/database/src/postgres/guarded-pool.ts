import pg from 'pg';
import { unreachable } from '../failures';
import { connectionTo } from './connection';
import { PreparingClient } from './prepared';
import { applySessionSettings } from './session-settings';

const POOL_SIZE = 10;

/** V8 reads PostgreSQL's ISO times itself, several times faster than the driver's parser. */
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.TIMESTAMPTZ, (text) => new Date(text));

type Connected = (error: Error | undefined, client: pg.PoolClient | undefined, done: (error?: Error) => void) => void;

/** A pool that can be told the database has gone silent. It then fails everything at once, where it would hang. */
export class GuardedPool extends pg.Pool {
  private readonly sockets = new Set<pg.PoolClient>();
  private readonly borrowers = new Set<Connected>();
  private isSuspended = false;

  constructor(url: string) {
    super({
      ...connectionTo(url),
      max: POOL_SIZE,
      // A new connection has to plan its statements again.
      idleTimeoutMillis: 0,
      // eslint-disable-next-line @typescript-eslint/no-misused-promises -- the pool awaits it, though its types do not say so
      onConnect: (client) => applySessionSettings(client as pg.Client),
      Client: PreparingClient,
      types,
    });
    this.on('connect', (client) => this.sockets.add(client)).on('remove', (client) => this.sockets.delete(client));
  }

  /** TypeORM always passes a callback. */
  override connect(borrower?: Connected): never {
    if (this.isSuspended) return borrower!(unreachable(), undefined, () => undefined) as never;
    this.borrowers.add(borrower!);
    return super.connect((error, client, done) => {
      if (this.borrowers.delete(borrower!)) borrower!(error, client, done);
      else done();
    }) as never;
  }

  suspend(): void {
    this.isSuspended = true;
    for (const borrower of this.borrowers) borrower(unreachable(), undefined, () => undefined);
    this.borrowers.clear();
    for (const client of this.sockets) (client as unknown as pg.Client).connection.stream.destroy();
  }

  resume(): void {
    this.isSuspended = false;
  }
}
