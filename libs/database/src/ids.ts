import { v7 as timeOrderedUuid } from 'uuid';

/** Ids sort by the time they were made, which keeps inserts at the end of an index. */
export function newId(prefix: string): string {
  return `${prefix}_${timeOrderedUuid().replaceAll('-', '')}`;
}
