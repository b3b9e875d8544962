import { EventEmitter } from 'node:events';
import type { PGlite, Results } from '@electric-sql/pglite';
import { overloaded } from '../failures';

const MAX_BORROWERS = 1_000;

type Borrower = (error: Error | null, connection?: Connection, release?: () => void) => void;

class Connection extends EventEmitter {
  constructor(private readonly pglite: PGlite) {
    super();
  }

  /** Like node-postgres, it takes several statements where there are no parameters. */
  async query(sql: string, parameters?: unknown[]): Promise<Results<unknown> | undefined> {
    return parameters?.length ? this.pglite.query(sql, parameters) : (await this.pglite.exec(sql)).at(-1);
  }
}

/**
 * The part of node-postgres's pool that TypeORM uses, over PGlite's only connection. It lends that to one query runner at
 * a time, because transactions that shared it would commit and roll back each other's work. So code inside a transaction
 * must use that transaction's manager: the data source would wait for it to end.
 */
export class SingleConnectionPool extends EventEmitter {
  private readonly connection: Connection;
  /** The first holds the connection. */
  private readonly borrowers: Borrower[] = [];

  constructor(private readonly pglite: PGlite) {
    super();
    this.connection = new Connection(pglite);
  }

  connect(borrower: Borrower): void {
    if (this.borrowers.length >= MAX_BORROWERS) borrower(overloaded());
    else if (this.borrowers.push(borrower) === 1) this.lend();
  }

  end(done: (error?: unknown) => void): void {
    this.connect(() => void this.pglite.close().then(() => done(), done));
  }

  /** PGlite never yields to the event loop, so without this pause a run of queries would keep every socket waiting. */
  private lend(): void {
    setImmediate(() => {
      this.borrowers[0]?.(null, this.connection, () => {
        this.borrowers.shift();
        if (this.borrowers.length > 0) this.lend();
      });
    });
  }
}
