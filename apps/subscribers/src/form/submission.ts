import { ApiError, check, invalid } from '@ropeline/errors';
import { signUpSchema } from '../subscribers/subscriber.schemas';
import { type Newcomer, newcomerOf } from '../writing/subscriber-rules';

/** People never see this field, and bots fill it. Its name is one that browsers do not fill in and real forms do not use. */
export const HONEYPOT = '_gotcha';

/** What a decoder leaves of bytes that are not in the form's charset. */
const UNREADABLE = '\uFFFD';

export type Fields = Record<string, unknown>;

export function fieldsOf(body: unknown): Fields {
  return typeof body === 'object' && body !== null ? (body as Fields) : {};
}

export function textOf(value: unknown): string | undefined {
  return typeof value === 'string' && value.trim() !== '' ? value : undefined;
}

/**
 * A form's fields as a sign-up, with every extra one in its metadata.
 *
 * @param address The client's own. One that the body states is never believed.
 * @param linkCode The referral code in the page's address, for a form that has no field for it.
 */
export function readSubmission(fields: Fields, address: string, linkCode: string | undefined): Newcomer | ApiError {
  const [garbled] =
    Object.entries(fields).find((field) => field.flat().some((text) => textOf(text)?.includes(UNREADABLE))) ?? [];
  if (garbled !== undefined)
    return invalid(garbled, 'Some letters could not be read. Type them again, or send the form as UTF-8');

  const { email, name, phone, ref, metadata: nested, [HONEYPOT]: _trap, ...extra } = fields;
  const given: Fields = { ...(typeof nested === 'object' ? nested : { metadata: nested }), ...extra };
  given.referred_by = textOf(ref) ?? textOf(given.referred_by) ?? linkCode;
  const kept = Object.entries(given).filter(([, value]) => value !== undefined && value !== '');

  const signUp = check(signUpSchema, { email, name, phone, metadata: Object.fromEntries(kept) });
  return signUp instanceof ApiError ? signUp : { ...newcomerOf(signUp), client_ip: address };
}
