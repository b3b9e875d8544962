import { type CommitHook, tellingHooks, type WriteContext } from './write';

export interface PartedWrite<Result, Reply> {
  /** How many results the whole write gives. */
  count: number;
  /** Commits the next part, whose size is its own choice, and gives its results. They must survive JSON. */
  writePart(context: WriteContext, done: number): Promise<Result[]>;
  /** What is enough of a result for a repeat that has to carry on. */
  abridge?: (result: Result) => Result;
  reply(results: Result[]): Reply;
}

/**
 * A write that is too long for one transaction, so that others get their turns between its parts. The request's hooks commit
 * with the last part. Each part before it commits with a note of its results, from which a repeat of the request carries on.
 */
export function writeInParts<Result, Reply>(context: WriteContext, write: PartedWrite<Result, Reply>): Promise<Reply> {
  const hooks = context.commitWith.splice(0);
  return tellingHooks(hooks, writeAllParts(context, hooks, write));
}

async function writeAllParts<Result, Reply>(
  { workspaceId }: WriteContext,
  hooks: CommitHook[],
  write: PartedWrite<Result, Reply>,
): Promise<Reply> {
  const { count, abridge = (result) => result } = write;
  const parts = ((await hooks.find(({ progress }) => progress)?.progress?.load()) ?? []) as Result[][];
  const results = parts.flat();
  let number = parts.length;
  const forPart = (hook: CommitHook): CommitHook<Result[]> => ({
    statementsFor: hook.statementsFor,
    rowsFor: (part) =>
      results.length + part.length < count
        ? (hook.progress?.rowsFor(number, part.map(abridge)) ?? [])
        : hook.rowsFor(write.reply([...results, ...part])),
  });

  do {
    const partContext = { workspaceId, hasBegun: number > 0, commitWith: hooks.map(forPart) };
    results.push(...(await write.writePart(partContext, results.length)));
    number += 1;
  } while (results.length < count);
  return write.reply(results);
}
