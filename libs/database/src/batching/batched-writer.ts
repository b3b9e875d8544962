import { ApiError } from '@ropeline/errors';
import type { DataSource, EntityManager } from 'typeorm';
import { type PendingWrite, pipelined } from '../statements';
import { type CommitHook, hookStatements, retryingDeadlocks, type WriteContext } from '../write';
import { Batcher } from './batcher';

/** Gives one result for each input, in order. An `ApiError` in place of a result fails that input alone. */
export type WriteAll<Input, Result> = (
  manager: EntityManager,
  inputs: Input[],
) => Promise<PendingWrite<(Result | ApiError)[]>>;

interface WriterOptions {
  maxBatchSize?: number;
  /** Work that runs one statement, and leaves none, needs a transaction only where something must commit with it. */
  isOneStatement?: boolean;
}

/** Concurrent writes of one kind, made with set-based SQL and one commit. Nobody is answered before that commit. */
export class BatchedWriter<Input, Result> {
  private readonly batcher: Batcher<{ input: Input; hooks: readonly CommitHook[] }, Result>;

  constructor(
    dataSource: DataSource,
    writeAll: WriteAll<Input, Result>,
    { maxBatchSize, isOneStatement }: WriterOptions = {},
  ) {
    this.batcher = new Batcher((items) => {
      const inputs = items.map(({ input }) => input);
      if (isOneStatement && items.every(({ hooks }) => hooks.length === 0))
        return retryingDeadlocks(async () => (await writeAll(dataSource.manager, inputs)).result);

      return retryingDeadlocks(() =>
        pipelined(dataSource, async (manager) => {
          const { result: results, statements } = await writeAll(manager, inputs);
          const written = results.flatMap((result, index) =>
            result instanceof ApiError ? [] : { hooks: items[index]!.hooks, result },
          );
          return { result: results, statements: [...statements, ...hookStatements(manager, written)] };
        }),
      );
    }, maxBatchSize);
  }

  write(input: Input, context?: WriteContext): Promise<Result> {
    const hooks = context?.commitWith.splice(0) ?? [];
    const written = this.batcher.submit({ input, hooks });
    return hooks.length === 0
      ? written
      : written.then((result) => (hooks.forEach((hook) => hook.committed?.()), result));
  }
}
