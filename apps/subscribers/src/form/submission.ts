import { ApiError, check } from '@ropeline/errors';
import { signUpSchema } from '../subscribers/subscriber.schemas';
import { type Newcomer, newcomerOf } from '../writing/subscriber-rules';

/** People never see this field, and bots fill it. Its name is one that browsers do not fill in and real forms do not use. */
export const HONEYPOT = '_gotcha';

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
  const { email, name, phone, ref, metadata: nested, [HONEYPOT]: _trap, ...extra } = fields;
  const given: Fields = { ...(typeof nested === 'object' ? nested : { metadata: nested }), ...extra };
  given.referred_by = textOf(ref) ?? textOf(given.referred_by) ?? linkCode;
  const kept = Object.entries(given).filter(
    ([key, value]) => key !== 'client_ip' && value !== undefined && value !== '',
  );

  const signUp = check(signUpSchema, { email, name, phone, metadata: Object.fromEntries(kept) });
  return signUp instanceof ApiError ? signUp : { ...newcomerOf(signUp), client_ip: address };
}
