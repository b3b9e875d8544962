import { deserialize, serialize } from 'node:v8';
import type { Finders } from '@ropeline/batches';
import { ScratchLists } from './scratch-lists';
import type { Result } from './summary';

const KEYS_A_ROW = 8;

/** A finder's name, or `id`, and the value to find by it. */
export type Sought = [by: string, value: string | null | undefined];

/** What a dry run has made and changed so far. Its later chunks see these, as a real run's would see them in the database. */
export class UnsavedRecords<Stored extends { id: string }> implements AsyncDisposable {
  private constructor(
    private readonly lists: ScratchLists,
    private readonly finders: Finders<Stored, string>,
  ) {}

  static async create<Stored extends { id: string }>(
    rows: number,
    finders: Finders<Stored, string>,
  ): Promise<UnsavedRecords<Stored>> {
    return new UnsavedRecords(await ScratchLists.create(rows * KEYS_A_ROW), finders);
  }

  keep(results: Result<Stored>[]): void {
    for (const { effect, record, affected } of results) {
      if (effect !== 'unchanged') this.add(record);
      if (affected) this.add(affected);
    }
  }

  /** The stored records as they would be by now, and the unsaved ones that are sought. */
  revise(stored: Stored[], sought: Sought[]): Stored[] {
    const idOf = ([by, value]: Sought) =>
      by === 'id' || !value ? value : this.lists.newest(`${by} ${value}`)?.toString();
    const unsaved = [...new Set(sought.map(idOf))].flatMap((id) => (id && this.latest(id)) || []);
    return [...stored.map((record) => this.latest(record.id) ?? record), ...unsaved];
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.lists[Symbol.asyncDispose]();
  }

  private add(record: Stored): void {
    const id = Buffer.from(record.id);
    this.lists.append(`id ${record.id}`, serialize(record));
    for (const [by, keyOf] of Object.entries(this.finders)) {
      const value = keyOf(record);
      if (value !== null) this.lists.append(`${by} ${value}`, id);
    }
  }

  private latest(id: string): Stored | undefined {
    const bytes = this.lists.newest(`id ${id}`);
    return bytes && (deserialize(bytes) as Stored);
  }
}
