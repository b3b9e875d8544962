import type { DataSource, EntityManager } from 'typeorm';
import { pipelined } from '../statements';
import { type ShareHolder, sharesOf } from './shares';

const STATEMENT_TIMEOUT_SECONDS = 15;

/** Runs a read that may be costly, in its workspace's turn, with a limit on each statement's time. The work must be plain SQL. */
export function readInTurn<Result>(
  dataSource: DataSource,
  holder: ShareHolder,
  work: (manager: EntityManager) => Promise<Result>,
): Promise<Result> {
  return sharesOf(dataSource).run(holder, (manager) =>
    pipelined(manager, `statement_timeout = '${STATEMENT_TIMEOUT_SECONDS}s'`, async () => ({
      result: await work(manager),
      statements: [],
    })),
  );
}
