import type { ApiError } from '@ropeline/errors';
import type { DataSource, EntityManager } from 'typeorm';
import type { Closing } from '../statements';
import type { Rider } from './riders';
import { BatchedWriter } from './writes';

/** One request's operations, in order, on the records of one owner, such as a tenant or a waitlist. */
export interface Job<Operation> {
  owner: number;
  operations: readonly Operation[];
  /** Works out the outcomes and saves nothing. Only for `many`, whose job has its transaction to itself. */
  isRehearsal?: boolean;
}

export function operationsByOwner(jobs: readonly Job<unknown>[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const { owner, operations } of jobs) counts.set(owner, (counts.get(owner) ?? 0) + operations.length);
  return counts;
}

/** Applies the jobs in one transaction, and gives each operation's outcome. A refused operation changes nothing. */
export type ApplyJobs<Operation, Outcome> = (
  manager: EntityManager,
  jobs: Job<Operation>[],
) => Promise<Closing<(Outcome | ApiError)[][]>>;

interface Request<Operation, Outcome> extends Job<Operation> {
  present(outcomes: (Outcome | ApiError)[]): unknown;
}

/**
 * The one path for every write to a kind of record, so that single calls, batches and imports follow the same rules.
 * Results are presented inside the transaction, because a rider may have to store the reply.
 */
export class OperationWriter<Operation, Outcome> {
  private readonly singles: BatchedWriter<Request<Operation, Outcome>, unknown>;
  /** Large jobs go one to a transaction and queue apart, so that they neither fill the pool nor hold up single calls. */
  private readonly bulk: BatchedWriter<Request<Operation, Outcome>, unknown>;

  constructor(dataSource: DataSource, apply: ApplyJobs<Operation, Outcome>) {
    const run = async (manager: EntityManager, requests: Request<Operation, Outcome>[]) => {
      const { result, statements } = await apply(manager, requests);
      return { result: result.map((outcomes, index) => requests[index]!.present(outcomes)), statements };
    };
    this.singles = new BatchedWriter(dataSource, run);
    this.bulk = new BatchedWriter(dataSource, run, { maxBatchSize: 1 });
  }

  /** Rejects with the operation's error, if it has one. */
  one<Reply>(
    owner: number,
    operation: Operation,
    riders: readonly Rider[],
    present: (outcome: Outcome) => Reply,
  ): Promise<Reply> {
    const request: Request<Operation, Outcome> = {
      owner,
      operations: [operation],
      present: ([outcome]) => (outcome instanceof Error ? outcome : present(outcome as Outcome)),
    };
    return this.singles.write(request, riders) as Promise<Reply>;
  }

  many<Reply>(
    job: Job<Operation>,
    riders: readonly Rider[],
    present: (outcomes: (Outcome | ApiError)[]) => Reply,
  ): Promise<Reply> {
    return this.bulk.write({ ...job, present }, riders) as Promise<Reply>;
  }
}
