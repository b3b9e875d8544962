import { APIError, RopelineError } from '../errors';
import type { Reply } from './results';
import { sleep } from './retries';

const MAX_ROUNDS = 10;
const FIRST_PAUSE_MS = 10;

export function isStale(error: unknown): boolean {
  return error instanceof APIError && error.status === 412;
}

/** Reads a record and writes it under its `ETag`, until no other writer comes between the two. */
export async function modify<Before, After>(
  read: () => Promise<Reply<Before>>,
  change: (current: Before) => object | Promise<object>,
  write: (patch: object, etag: string) => Promise<Reply<After>>,
  signal: AbortSignal | undefined,
): Promise<Reply<After>> {
  for (let round = 1; ; round++) {
    const { data, response } = await read();
    const etag = response.headers.get('etag');
    if (!etag) throw new RopelineError('The reply has no ETag. A proxy may have dropped it.');
    const patch = await change(data);
    try {
      return await write(patch, etag);
    } catch (error) {
      if (!isStale(error) || round === MAX_ROUNDS) throw error;
    }
    // At random, so that writers who clashed do not meet again.
    await sleep(Math.random() * FIRST_PAUSE_MS * 2 ** round, signal);
  }
}
