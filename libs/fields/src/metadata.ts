import { z } from 'zod';
import { isStorable, UNSTORABLE_TEXT } from './text';

export const MAX_METADATA_BYTES = 16 * 1024;
const MAX_DEPTH = 10;

export type Metadata = Record<string, unknown>;

const AS_OBJECT = { type: 'object', additionalProperties: true };

/** Checked in place: `z.record` would copy it, and drop a key named `__proto__` on the way. */
export const metadata = z
  .custom<Metadata>()
  .check(({ value, issues }) => {
    const message = isObject(value) ? (contentFault(value, 1) ?? metadataSizeFault(value)) : 'Must be an object';
    if (message) issues.push({ code: 'custom', message, input: value });
  })
  .meta({ ...AS_OBJECT, description: 'Your own fields: JSON of at most 16 KB, nested at most 10 deep.' });

export function metadataSizeFault(value: Metadata): string | undefined {
  return Buffer.byteLength(JSON.stringify(value)) > MAX_METADATA_BYTES
    ? `Must be at most ${MAX_METADATA_BYTES / 1024} KB as JSON`
    : undefined;
}

/** An update's `metadata`: keys merge, a `null` value removes its key, and `null` itself removes them all. */
export function mergeMetadata(stored: Metadata, patch: Metadata | null | undefined): Metadata {
  if (patch === undefined) return stored;
  if (patch === null) return {};
  // A null that is stored already stays, so that what was read can be sent back without changing anything.
  const isKept = ([key, value]: [string, unknown]) => value !== null || stored[key] === null;
  return Object.fromEntries(Object.entries({ ...stored, ...patch }).filter(isKept));
}

function isObject(value: unknown): boolean {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function contentFault(value: unknown, depth: number): string | undefined {
  if (typeof value === 'string') return isStorable(value) ? undefined : UNSTORABLE_TEXT;
  if (typeof value === 'number')
    return Number.isFinite(value) ? undefined : 'Must not hold a number too long to keep exactly: send it as a string';
  if (typeof value !== 'object' || value === null) return undefined;
  if (depth > MAX_DEPTH) return `Must not be nested more than ${MAX_DEPTH} deep`;

  for (const [key, child] of Object.entries(value)) {
    const fault = isStorable(key) ? contentFault(child, depth + 1) : UNSTORABLE_TEXT;
    if (fault) return fault;
  }
  return undefined;
}
