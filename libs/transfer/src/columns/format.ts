import type { ApiError } from '@ropeline/errors';
import type { Metadata } from '@ropeline/fields';
import type { Contact } from './contact';
import type { ContactField } from './headings';

/** What a row gives, whatever kind of record it is about. */
export interface ContactData {
  email?: string | null;
  name?: string | null;
  metadata?: Metadata | null;
}

/** What the columns of one kind of record are called. Letter case, accents, spaces and punctuation do not matter. */
export interface Vocabulary {
  /** The headings that mean each field, best first. */
  headings: Record<string, readonly string[]>;
  /** The values that plainly mean each status. */
  statuses: Record<string, readonly string[]>;
  /** A file must have one of these fields. */
  essential: readonly string[];
  /** A file with all these columns is an export of ours. They are the first version's, so that its exports are still known. */
  signatureColumns: readonly string[];
  /** Columns of an export that say nothing once imported. */
  derivedColumns: readonly string[];
  /** Columns to keep as metadata although their headings are known, given all the file's. */
  foreignColumns?(keys: string[]): string[];
}

/** How one kind of record is read from people's files. */
export interface Format<Field extends string, Item extends ContactData> extends Vocabulary {
  headings: Record<Field | ContactField, readonly string[]>;
  essential: readonly (Field | ContactField)[];
  dateField: Field;
  /** Fields whose cells must not be kept, not even with a row that failed. */
  unstoredFields?: readonly string[];
  /** What tells whom a row is about, surest first. Two rows are about one record if the first key that both have is equal. */
  identify(contact: Contact<Field>): (string | undefined)[];
  read(contact: Contact<Field>): Item | ApiError;
  /** Of two rows about one record, the fields for which the later does not simply win. */
  combine(earlier: Item, later: Item): Partial<Item> | ApiError;
}
