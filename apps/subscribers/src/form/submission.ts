import { ApiError, check, invalid } from '@ropeline/errors';
import { bare, CONTACT_HEADINGS } from '@ropeline/transfer';
import { signUpSchema } from '../subscribers/subscriber.schemas';
import { type Newcomer, newcomerOf } from '../writing/operations';

/** People never see this field, and bots fill it. Its name is one that browsers do not fill in and real forms do not use. */
export const HONEYPOT = '_gotcha';

/** Random for each showing of a form. It tells a second tap on Join, whose first reply the browser dropped, from a stranger. */
export const NONCE = '_nonce';

/** What a decoder leaves of bytes that are not in the form's charset. */
const UNREADABLE = '\uFFFD';

export type Fields = Record<string, unknown>;

/** A form's fields by what they mean, whatever they are called. */
export interface Submission {
  email: unknown;
  name: unknown;
  phone: unknown;
  /** From the form, or else from the page's address. */
  ref: string | undefined;
  nonce: string | undefined;
  /** All the rest. */
  answers: Fields;
}

/** A form may name its fields as a spreadsheet heads its columns. */
const SPELLINGS = new Map(
  Object.entries(CONTACT_HEADINGS).map(([field, headings]) => [field, headings.map((heading) => bare(heading))]),
);

export function fieldsOf(body: unknown): Fields {
  return typeof body === 'object' && body !== null ? (body as Fields) : {};
}

export function textOf(value: unknown): string | undefined {
  return typeof value === 'string' && value.trim() !== '' ? value : undefined;
}

/** @param linkRef The `ref` in the page's address, for a form that has no field for it. */
export function readSubmission(fields: Fields, linkRef: string | undefined): Submission {
  const { ref, metadata: nested, [HONEYPOT]: _trap, [NONCE]: nonce, ...rest } = fields;
  const names = new Map(Object.keys(rest).map((name) => [bare(name), name]));
  const nameOf = (field: keyof typeof CONTACT_HEADINGS) => {
    const other = SPELLINGS.get(field)!.find((spelling) => textOf(rest[names.get(spelling) ?? '']));
    return rest[field] || !other ? field : names.get(other)!;
  };
  const { [nameOf('email')]: email, [nameOf('name')]: name, [nameOf('phone')]: phone, ...extra } = rest;
  // The parts of a name stay among the answers too, since the whole cannot be split again.
  const parts = [rest[nameOf('first_name')], rest[nameOf('last_name')]].flatMap((part) => textOf(part)?.trim() ?? []);

  const { referred_by, ...answers }: Fields = {
    ...(typeof nested === 'object' ? nested : { metadata: nested }),
    ...extra,
  };
  return {
    email,
    name: name || parts.join(' '),
    phone,
    ref: (textOf(ref) ?? textOf(referred_by) ?? linkRef)?.trim(),
    // One that could be guessed would open the subscriber's page.
    nonce: /^[\w-]{22,100}$/.exec(textOf(nonce) ?? '')?.[0],
    answers: Object.fromEntries(Object.entries(answers).filter(([, value]) => value !== undefined && value !== '')),
  };
}

/**
 * @param metadata The answers, with what was made of `ref`.
 * @param address The client's own. One that the body states is never believed.
 */
export function newcomerFrom(
  { email, name, phone }: Submission,
  metadata: Fields,
  address: string,
): Newcomer | ApiError {
  const [garbled] =
    Object.entries({ ...metadata, email, name, phone }).find((field) =>
      field.flat().some((text) => textOf(text)?.includes(UNREADABLE)),
    ) ?? [];
  if (garbled !== undefined)
    return invalid(garbled, 'Some letters could not be read. Type them again, or send the form as UTF-8');

  const signUp = check(signUpSchema, { email, name, phone, metadata });
  return signUp instanceof ApiError ? signUp : { ...newcomerOf(signUp), client_ip: address };
}

/** The answers as a form's fields again, so that a visitor who has to mend one loses none. */
export function answersToKeep({ phone, answers }: Submission): [string, string][] {
  return Object.entries({ phone, ...answers }).flatMap(([name, value]) =>
    [value].flat().flatMap((each): [string, string][] => (textOf(each) ? [[name, each as string]] : [])),
  );
}
