import { ApiError } from '@ropeline/errors';

export const LONGEST_WAIT_MS = 20_000;
const MAX_WAITING = 1_000;

export function overShare(): ApiError {
  return new ApiError(
    'SERVICE_UNAVAILABLE',
    'This workspace has more work waiting than its share of the server can take.',
    {
      suggestion: 'Retry after the time in Retry-After, and send fewer large requests at once.',
    },
  );
}

/** Lets so many through at once for each key. The rest wait in order, for a while. */
export class KeyedSemaphore {
  private readonly entries = new Map<string, { inside: number; waiting: Set<() => void> }>();

  constructor(private readonly places: number) {}

  /**
   * Gives the function that gives the place up.
   *
   * @param isPatient Waits for as long as it takes, and is never refused.
   */
  async enter(key: string, isPatient = false): Promise<() => void> {
    const entry = this.entries.get(key) ?? { inside: 0, waiting: new Set() };
    this.entries.set(key, entry);
    const { waiting } = entry;
    if (entry.inside < this.places) entry.inside += 1;
    else if (waiting.size >= MAX_WAITING && !isPatient) throw overShare();
    else {
      await new Promise<void>((resolve, reject) => {
        const giveUp = () => waiting.delete(admit) && reject(overShare());
        const timer = isPatient ? undefined : setTimeout(giveUp, LONGEST_WAIT_MS);
        const admit = () => resolve(clearTimeout(timer));
        waiting.add(admit);
      });
    }

    return () => {
      const [next] = waiting;
      if (next && waiting.delete(next)) next();
      else if (--entry.inside === 0) this.entries.delete(key);
    };
  }
}
