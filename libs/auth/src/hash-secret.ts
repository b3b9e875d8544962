import { hash } from 'node:crypto';

/** Secrets here are long and random, so a fast hash is enough: there is no dictionary to slow down. */
export function hashSecret(secret: string): string {
  return hash('sha256', secret);
}
