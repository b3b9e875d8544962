import { ApiError } from '@ropeline/errors';
import { isLockTimeout, isOutage, overloaded } from '../failures';

/** With few at once, items gather while the database works, and with more than one, a slow batch does not stop the rest. */
const MAX_BATCHES_AT_ONCE = 2;
/** Eight full batches. Any more would wait longer than a retry takes. */
const MAX_WAITING = 4_000;

/** Gives one result for each input, in order. An `ApiError` in place of a result fails that input alone. */
export type BatchWork<Input, Result> = (inputs: Input[]) => Promise<(Result | ApiError)[]>;

interface Item<Input, Result> {
  input: Input;
  resolve: (result: Result) => void;
  reject: (error: unknown) => void;
}

/**
 * Turns concurrent requests into one piece of database work. It never waits for company: a batch is whatever has arrived
 * by the end of an event-loop turn, or while earlier batches ran.
 */
export class Batcher<Input, Result> {
  private readonly waiting: Item<Input, Result>[] = [];
  private running = 0;
  private scheduled = false;

  /** @param work Must leave no trace when it throws. */
  constructor(
    private readonly work: BatchWork<Input, Result>,
    private readonly maxSize = 500,
  ) {}

  submit(input: Input): Promise<Result> {
    if (this.waiting.length >= MAX_WAITING) return Promise.reject(overloaded());
    return new Promise((resolve, reject) => {
      this.waiting.push({ input, resolve, reject });
      this.schedule();
    });
  }

  private schedule(): void {
    if (this.scheduled || this.running >= MAX_BATCHES_AT_ONCE || this.waiting.length === 0) return;
    this.scheduled = true;
    setImmediate(() => {
      this.scheduled = false;
      this.running += 1;
      void this.run(this.waiting.splice(0, this.maxSize)).then(() => {
        this.running -= 1;
        this.schedule();
      });
      this.schedule();
    });
  }

  private async run(items: Item<Input, Result>[]): Promise<void> {
    try {
      const results = await this.work(items.map(({ input }) => input));
      items.forEach(({ resolve, reject }, index) => {
        const result = results[index] as Result | ApiError;
        if (result instanceof ApiError) reject(result);
        else resolve(result);
      });
    } catch (error) {
      // When the connection was lost, the work may have been committed, so it must not run again.
      if (items.length === 1 || isOutage(error) || isLockTimeout(error)) {
        for (const { reject } of items) reject(error);
        return;
      }
      // Halving finds the item at fault, and lets the others through.
      const half = items.length >> 1;
      await this.run(items.slice(0, half));
      await this.run(items.slice(half));
    }
  }
}
