import { ApiError } from '@ropeline/errors';
import type { DataSource, EntityManager } from 'typeorm';
import { isRace } from '../failures';
import { type Closing, pipelined, runAll } from '../statements';
import { Batcher } from './batcher';
import { type Rider, savingRiders } from './riders';

const MAX_ATTEMPTS = 8;

/**
 * Runs work and its riders in one transaction. Work that reads, decides and then writes can lose a race for a unique
 * value or a lock; it then runs again, and sees what the winner wrote.
 */
export function write<Result>(
  dataSource: DataSource,
  riders: readonly Rider<NoInfer<Result>>[],
  work: (manager: EntityManager) => Promise<Result>,
): Promise<Result> {
  return retryingRaces(() =>
    dataSource.transaction(async (manager) => {
      const result = await work(manager);
      await runAll(manager, savingRiders([{ riders, result }]));
      return result;
    }),
  );
}

/** Gives one result for each input, in order. An `ApiError` in place of a result fails that input alone. */
export type WriteAll<Input, Result> = (
  manager: EntityManager,
  inputs: Input[],
) => Promise<Closing<(Result | ApiError)[]>>;

interface WriterOptions {
  maxBatchSize?: number;
  /** Work that runs one statement, and leaves none, needs no transaction around it unless there are riders. */
  isOneStatement?: boolean;
}

/** Concurrent writes of one kind, made with set-based SQL and one commit. Nobody is answered before that commit. */
export class BatchedWriter<Input, Result> {
  private readonly batcher: Batcher<{ input: Input; riders: readonly Rider<Result>[] }, Result>;

  constructor(
    dataSource: DataSource,
    writeAll: WriteAll<Input, Result>,
    { maxBatchSize, isOneStatement }: WriterOptions = {},
  ) {
    this.batcher = new Batcher((items) => {
      const inputs = items.map(({ input }) => input);
      if (isOneStatement && items.every(({ riders }) => riders.length === 0))
        return retryingRaces(async () => (await writeAll(dataSource.manager, inputs)).result);

      return retryingRaces(() =>
        pipelined(dataSource, async (manager) => {
          const { result: results, statements } = await writeAll(manager, inputs);
          const rides = results.flatMap((result, index) =>
            result instanceof ApiError ? [] : { riders: items[index]!.riders, result },
          );
          return { result: results, statements: [...statements, ...savingRiders(rides)] };
        }),
      );
    }, maxBatchSize);
  }

  write(input: Input, riders: readonly Rider<Result>[] = []): Promise<Result> {
    return this.batcher.submit({ input, riders });
  }
}

async function retryingRaces<Result>(attempt: () => Promise<Result>): Promise<Result> {
  for (let attempts = 1; ; attempts += 1) {
    try {
      return await attempt();
    } catch (error) {
      if (!isRace(error) || attempts === MAX_ATTEMPTS) throw error;
    }
  }
}
