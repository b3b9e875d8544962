import type { ApiError } from '@ropeline/errors';
import type { Metadata } from '@ropeline/fields';
import type { Contact } from './contact';

/** What every kind of contact file may have. */
export const CONTACT_HEADINGS = {
  email: [
    'email',
    'email address',
    'e-mail 1 - value',
    'primary email',
    'work email',
    'business email',
    'contact email',
    'mail',
  ],
  name: ['name', 'full name', 'contact name', 'lead name', 'display name'],
  first_name: ['first name', 'given name', 'forename', 'fname'],
  middle_name: ['middle name'],
  last_name: ['last name', 'family name', 'surname', 'lname'],
  phone: [
    'phone',
    'phone number',
    'phone 1 - value',
    'telephone',
    'tel',
    'work phone',
    'work phone number',
    'business phone',
    'mobile',
    'mobile phone',
    'mobile phone number',
  ],
  metadata: ['metadata'],
};

export type ContactField = keyof typeof CONTACT_HEADINGS;

/** How one kind of record is read from people's files. */
export interface Format<Field extends string, Data extends { metadata?: Metadata | null }> {
  /** The headings that mean each field, best first. Letter case, spaces and punctuation do not matter. */
  headings: Record<Field | ContactField, readonly string[]>;
  /** A file must have one of these. */
  essential: readonly (Field | ContactField)[];
  dateField: Field;
  /** A file with all these columns is an export of ours. They are the first version's, so that its exports are still known. */
  signatureColumns: readonly string[];
  /** Columns of an export that say nothing once imported. */
  derivedColumns: readonly string[];
  /** Columns to keep as metadata although their headings are known, given all the file's. */
  foreignColumns?(keys: string[]): string[];
  /** The same for rows that are about the same record. */
  identify(contact: Contact<Field>): string;
  read(contact: Contact<Field>): Data | ApiError;
  /** Fields that a later row about the same record cannot take back. */
  lasting?(earlier: Data): Partial<Data> | undefined;
}

export type AnyFormat<Field extends string> = Pick<
  Format<Field, object>,
  'headings' | 'essential' | 'signatureColumns' | 'derivedColumns' | 'foreignColumns'
>;
