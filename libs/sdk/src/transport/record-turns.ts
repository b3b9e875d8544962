import { onAbort } from '../abort';
import { abortError } from '../errors';
import { IS_CLOUDFLARE } from '../runtime';

/** Runs one client's changes to a record one at a time. At once, all but one would clash, and use up the key's limits in trying again. */
export class RecordTurns {
  /** By the record's path. The first of each has the turn. */
  private readonly queues = new Map<string, (() => void)[]>();

  async take<Result>(path: string, signal: AbortSignal | undefined, work: () => Promise<Result>): Promise<Result> {
    // There, no request may wait for another's calls.
    if (IS_CLOUDFLARE) return work();
    if (signal?.aborted) throw abortError(signal);

    const queue = this.queues.get(path) ?? [];
    this.queues.set(path, queue);
    let wake!: () => void;
    const turn = new Promise<void>((resolve) => (wake = resolve));
    const stopListening = onAbort(signal, wake);
    try {
      if (queue.push(wake) > 1) await turn;
      if (signal?.aborted) throw abortError(signal);
      return await work();
    } finally {
      stopListening();
      queue.splice(queue.indexOf(wake), 1);
      if (queue.length === 0) this.queues.delete(path);
      else queue[0]!();
    }
  }
}
