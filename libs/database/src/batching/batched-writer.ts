import { ApiError } from '@ropeline/errors';
import type { DataSource, EntityManager } from 'typeorm';
import { isLockTimeout } from '../failures';
import { type ShareHolder, sharesOf } from '../shares/shares';
import { type PendingWrite, pipelined } from '../statements';
import { type CommitHook, hookStatements, retryingDeadlocks, tellingHooks, type WriteContext } from '../write';
import { Batcher } from './batcher';

/** The longest that a batch of many owners' writes waits for one owner's lock. */
export const COMMON_LOCK_WAIT_MS = 100;
const NOBODY: ShareHolder = { workspaceId: undefined };

/** Gives one result for each input, in order. An `ApiError` in place of a result fails that input alone. */
export type WriteAll<Input, Result> = (
  manager: EntityManager,
  inputs: Input[],
) => Promise<PendingWrite<(Result | ApiError)[]>>;

interface WriterOptions<Input, Result> {
  /** Whose rows the input locks, such as a tenant or a waitlist. */
  ownerOf(input: Input): number;
  /** For a common batch with nothing to commit beside it: the same work as one statement, with its own lock timeout. */
  inOneStatement?: (manager: EntityManager, inputs: Input[]) => Promise<(Result | ApiError)[]>;
}

interface Item<Input> {
  input: Input;
  hooks: readonly CommitHook[];
  holder: ShareHolder;
}

/** The writes of an owner whose lock is held for long. */
interface Lane<Input, Result> {
  batcher: Batcher<Item<Input>, Result>;
  users: number;
  largeWrites: number;
  /** When each of its batches that has not ended began. */
  starts: number[];
}

/**
 * Concurrent writes of one kind, made with set-based SQL and one commit. Nobody is answered before that commit.
 *
 * All owners share common batches, which never wait long for a lock. An owner that would make them wait gets a lane of its
 * own for as long as that lasts, where the waiting comes out of its workspace's share.
 */
export class BatchedWriter<Input, Result> {
  private readonly common = new Batcher<Item<Input>, Result>((items) => this.runInCommon(items));
  private readonly lanes = new Map<number, Lane<Input, Result>>();

  constructor(
    private readonly dataSource: DataSource,
    private readonly writeAll: WriteAll<Input, Result>,
    private readonly options: WriterOptions<Input, Result>,
  ) {}

  write(input: Input, context?: WriteContext): Promise<Result> {
    const item = this.itemOf(input, context);
    const submitToLane = () => this.inLane(input, ({ batcher }) => batcher.submit(item));
    const written =
      this.lanes.size > 0 && this.isHeldUp(input)
        ? submitToLane()
        : this.common
            .submit(item)
            .catch((error: Error) => (isLockTimeout(error) ? submitToLane() : Promise.reject(error)));
    return tellingHooks(item.hooks, written);
  }

  /** A large write, in a transaction of its own. */
  writeAlone(input: Input, context: WriteContext): Promise<Result> {
    const item = this.itemOf(input, context);
    const written = this.inLane(input, async (lane) => {
      lane.largeWrites += 1;
      const [result] = await this.run(context, 0, [item]).finally(() => (lane.largeWrites -= 1));
      if (result instanceof ApiError) throw result;
      return result as Result;
    });
    return tellingHooks(item.hooks, written);
  }

  private itemOf(input: Input, context: WriteContext | undefined): Item<Input> {
    return { input, hooks: context?.commitWith.splice(0) ?? [], holder: context ?? NOBODY };
  }

  private isHeldUp(input: Input): boolean {
    const lane = this.lanes.get(this.options.ownerOf(input));
    return (
      lane !== undefined && (lane.largeWrites > 0 || lane.starts[0]! < performance.now() - COMMON_LOCK_WAIT_MS / 4)
    );
  }

  private async inLane(input: Input, use: (lane: Lane<Input, Result>) => Promise<Result>): Promise<Result> {
    const owner = this.options.ownerOf(input);
    const starts: number[] = [];
    const runBatch = (items: Item<Input>[]) => {
      starts.push(performance.now());
      return this.run(items[0]!.holder, 0, items).finally(() => starts.shift());
    };
    const lane = this.lanes.get(owner) ?? { batcher: new Batcher(runBatch), users: 0, largeWrites: 0, starts };
    this.lanes.set(owner, lane);
    lane.users += 1;
    try {
      return await use(lane);
    } finally {
      if (--lane.users === 0) this.lanes.delete(owner);
    }
  }

  private runInCommon(items: Item<Input>[]): Promise<(Result | ApiError)[]> {
    const { inOneStatement } = this.options;
    if (!inOneStatement || items.some(({ hooks }) => hooks.length > 0))
      return this.run(NOBODY, COMMON_LOCK_WAIT_MS, items);
    return retryingDeadlocks(() =>
      inOneStatement(
        this.dataSource.manager,
        items.map(({ input }) => input),
      ),
    );
  }

  /** @param lockWaitMs 0 waits for as long as it takes. */
  private run(holder: ShareHolder, lockWaitMs: number, items: Item<Input>[]): Promise<(Result | ApiError)[]> {
    const work = async (manager: EntityManager) => {
      const { result: results, statements } = await this.writeAll(
        manager,
        items.map(({ input }) => input),
      );
      const written = results.flatMap((result, index) =>
        result instanceof ApiError ? [] : { hooks: items[index]!.hooks, result },
      );
      return { result: results, statements: [...statements, ...hookStatements(manager, written)] };
    };
    return sharesOf(this.dataSource).run(holder, (manager) =>
      retryingDeadlocks(() => pipelined(manager, `lock_timeout = ${lockWaitMs}`, work)),
    );
  }
}
