import { randomBytes } from 'node:crypto';

const POOL_BYTES = 4_096;

let pool = Buffer.alloc(0);
let used = 0;

/** Asking the system for a few bytes costs nearly as much as asking for thousands. No byte is given twice. */
export function fewRandomBytes(count: number): Buffer {
  if (used + count > pool.length) [pool, used] = [randomBytes(Math.max(count, POOL_BYTES)), 0];
  return pool.subarray(used, (used += count));
}
