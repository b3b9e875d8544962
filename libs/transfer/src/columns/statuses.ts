import { invalid } from '@ropeline/errors';
import { bare, bySpelling, excerpt } from '../cells/words';
import type { Vocabulary } from './format';

const MAX_VALUES = 100;

export interface StatusValue {
  value: string;
  status: string | null;
  rows: number;
}

/** What the values of a file's status column mean, and which of them it has. */
export class Statuses {
  private readonly meanings = new Map<string, string | null>();
  private readonly counts = new Map<string, StatusValue>();

  constructor({ statuses }: Vocabulary, mapping: Record<string, string | null> = {}) {
    for (const [spelling, { meaning }] of bySpelling(statuses)) this.meanings.set(spelling, meaning);
    for (const [value, status] of Object.entries(mapping)) {
      if (status !== null && !Object.hasOwn(statuses, status))
        throw invalid('status_mapping', `"${status}" is not one of: ${Object.keys(statuses).join(', ')}`);
      this.meanings.set(keyOf(value), status);
    }
  }

  get found(): StatusValue[] {
    return [...this.counts.values()];
  }

  /** Null where the caller says that it means none, and undefined where nobody knows. */
  meaningOf(value: string): string | null | undefined {
    return this.meanings.get(keyOf(value));
  }

  count(value: string): void {
    const key = keyOf(value);
    const counted = this.counts.get(key);
    if (counted) counted.rows += 1;
    else if (this.counts.size < MAX_VALUES)
      this.counts.set(key, { value: excerpt(value), status: this.meaningOf(value) ?? null, rows: 1 });
  }
}

/** A value may be nothing but a symbol. */
function keyOf(value: string): string {
  return bare(value) || value;
}
