import { z } from 'zod';

export const UNSTORABLE_TEXT = 'Must not hold a NUL character or a lone surrogate';

/** JSON can spell both, and PostgreSQL can store neither. */
export function isStorable(value: string): boolean {
  return !value.includes('\0') && value.isWellFormed();
}

/** Text that is kept exactly as it was sent. */
export function text(maxLength: number): z.ZodString {
  return z.string().max(maxLength).refine(isStorable, UNSTORABLE_TEXT);
}

/** Text that is trimmed, and must then say something. */
export function label(maxLength: number): z.ZodString {
  return z.string().trim().min(1).max(maxLength).refine(isStorable, UNSTORABLE_TEXT);
}

/** Text that is trimmed and may be cleared. Forms send a field left blank as "", so that clears it too. */
export function clearable(maxLength: number) {
  return z
    .string()
    .trim()
    .max(maxLength)
    .refine(isStorable, UNSTORABLE_TEXT)
    .nullable()
    .overwrite((value) => value || null);
}

export const webUrl = label(2_000).refine(
  (value) => /^https?:$/.test(URL.parse(value)?.protocol ?? ''),
  'Must be an http or https URL',
);
