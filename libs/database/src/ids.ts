import { v7 as timeOrderedUuid } from 'uuid';
import { fewRandomBytes } from './random-bytes';

const uuid = Buffer.alloc(16);
let msecs = 0;
let seq = 0;

/** Ids sort by the time they were made, which keeps inserts at the end of an index. */
export function newId(prefix: string): string {
  const random = fewRandomBytes(16);
  const now = Date.now();
  // Within a millisecond, or if the clock goes back, they count up from a random start.
  if (now > msecs) [msecs, seq] = [now, random.readUInt32BE() >>> 2];
  return `${prefix}_${timeOrderedUuid({ random, msecs, seq: seq++ }, uuid).toString('hex')}`;
}
