import { randomBytes } from 'node:crypto';

/** Tells this process's tags from any other's, and from those that a restored backup holds. */
const PROCESS = randomBytes(6).toString('base64url');
let made = 0;

export function newEtag(): string {
  return PROCESS + (made++).toString(36);
}
