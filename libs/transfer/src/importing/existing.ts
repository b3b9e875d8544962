import type { Metadata } from '@ropeline/fields';
import type { ContactData } from '../columns/format';

export const EXISTING = ['update', 'fill', 'skip'] as const;
export type Existing = (typeof EXISTING)[number];

export function isEmpty(value: unknown): boolean {
  return value === undefined || value === null || value === '' || (Array.isArray(value) && value.length === 0);
}

/** The part of a row that may be written to a record that is there already. It never erases a value. */
export function allowedChanges<Data extends ContactData>(
  stored: { metadata: Metadata },
  data: Data,
  existing: Existing,
): Partial<Data> {
  if (existing === 'skip') return {};
  const allowed = (values: object, old: Record<string, unknown>) =>
    Object.fromEntries(
      Object.entries(values).filter(
        ([key, value]) => !Object.hasOwn(old, key) || isEmpty(old[key]) || (existing === 'update' && !isEmpty(value)),
      ),
    );
  const metadata = data.metadata ? allowed(data.metadata, stored.metadata) : undefined;
  return { ...allowed(data, stored), metadata } as Partial<Data>;
}
