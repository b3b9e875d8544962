import { isDeepStrictEqual } from 'node:util';
import { ApiError, invalid } from '@ropeline/errors';
import { MAX_METADATA_BYTES } from '@ropeline/fields';
import { bare, excerpt } from '../cells/words';
import type { ContactData, Format } from '../columns/format';
import { lengthOf, type Row } from '../files/read-rows';

const MAX_KEPT_CHARACTERS = 64 * 1024;

/** The valid rows about one record, as one write. Later rows win, field by field. */
export class Entry<Item extends ContactData> {
  /** The first of them, to be reported if the write is refused. */
  readonly rows: Row[];
  characters: number;
  rowCount = 1;
  /** How many of the later rows added anything. */
  amendments = 0;
  private metadata: MergedMetadata | undefined;

  constructor(
    private merged: Item,
    row: Row,
  ) {
    this.rows = [row];
    this.characters = lengthOf(row);
  }

  get item(): Item {
    const { values } = this.metadata ?? {};
    return values?.size ? { ...this.merged, metadata: Object.fromEntries(values) } : this.merged;
  }

  /** Gives the reason if the row cannot be merged. The entry is then as it was. */
  add(item: Item, row: Row, format: Pick<Format<never, Item>, 'combine'>): ApiError | undefined {
    const { email, name, metadata } = this.merged;
    const first = this.rows[0]!.number;
    if (email && item.email && name && item.name && bare(name) !== bare(item.name)) {
      const [field, shared] = email === item.email ? ['email', 'address'] : ['external_id', 'id'];
      return invalid(field, `Row ${first} has this ${shared} for "${excerpt(name)}", and this row has another name`);
    }
    const combined = format.combine(this.merged, item);
    if (combined instanceof ApiError) return combined;
    const change = (this.metadata ??= new MergedMetadata(metadata)).add(item.metadata);
    if (change === 'too large') return invalid('metadata', `Must be at most 16 KB, once merged with row ${first}`);

    const filled = Object.fromEntries(Object.entries(item).filter(([, value]) => value !== undefined));
    const merged = { ...this.merged, ...filled, metadata, ...combined };
    this.amendments += Number(change === 'changed' || !isDeepStrictEqual(merged, this.merged));
    this.merged = merged;
    this.rowCount += 1;
    if (this.characters < MAX_KEPT_CHARACTERS) {
      this.rows.push(row);
      this.characters += lengthOf(row);
    }
    return undefined;
  }
}

/** Keeps its size as it goes, so that a row costs only what it brings. */
class MergedMetadata {
  readonly values = new Map<string, unknown>();
  /** As JSON: the opening brace, and each member with the comma or brace after it. */
  private bytes = 1;

  constructor(first: ContactData['metadata']) {
    this.add(first);
  }

  add(metadata: ContactData['metadata']): 'changed' | 'unchanged' | 'too large' {
    const sizeOf = (key: string, value: unknown) =>
      value === undefined ? 0 : Buffer.byteLength(JSON.stringify([key, value])) - 1;
    const changed = Object.entries(metadata ?? {}).filter(
      ([key, value]) => !isDeepStrictEqual(this.values.get(key), value),
    );
    const bytes = changed.reduce(
      (sum, [key, value]) => sum + sizeOf(key, value) - sizeOf(key, this.values.get(key)),
      this.bytes,
    );
    if (bytes > MAX_METADATA_BYTES) return 'too large';
    this.bytes = bytes;
    for (const [key, value] of changed) this.values.set(key, value);
    return changed.length > 0 ? 'changed' : 'unchanged';
  }
}
