import { type CommitHook, tellingHooks, type WriteContext } from './write';

export interface PartedWrite<Result, Reply> {
  /** How many results the whole write gives. */
  count: number;
  /** May refuse the write. A repeat that carries on is not asked again. */
  check?: () => Promise<void>;
  /** Commits the next part, whose size is its own choice, and gives its results. They must survive JSON. */
  writePart(context: WriteContext, done: number): Promise<Result[]>;
  /** What is enough of a result for a repeat, where the whole would be too much to store. */
  abridge?: (result: Result) => Result;
  reply(results: Result[]): Reply;
}

/**
 * A write that may be too long for one transaction, so that others get their turns between its parts. Each of several parts
 * commits with a note of its results, from which a repeat of the request carries on, or makes the same reply.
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
  const { count, check, abridge = (result) => result } = write;
  const { earlier = [], fault } = hooks.find(({ progress }) => progress)?.progress ?? {};
  const parts = [...earlier] as Result[][];
  const forPart = (hook: CommitHook, done: number): CommitHook<Result[]> => ({
    statementsFor: (rows, manager) => hook.statementsFor(rows, manager),
    rowsFor(results) {
      const isLast = done + results.length >= count;
      if (hook.progress && (!isLast || done > 0))
        return hook.progress.rowsFor({ number: parts.length, isLast, results, abridged: results.map(abridge) });
      return isLast ? hook.rowsFor(write.reply([...parts.flat(), ...results])) : [];
    },
  });

  if (parts.length === 0) await check?.();
  for (let done = parts.flat().length; done < count || parts.length === 0; done += parts.at(-1)!.length) {
    const commitWith = hooks.map((hook) => forPart(hook, done));
    parts.push(await write.writePart({ workspaceId, hasBegun: done > 0, commitWith }, done));
  }
  if (fault) throw fault;
  return write.reply(parts.flat());
}
