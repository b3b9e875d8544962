import { domainToUnicode } from 'node:url';
import { clearable, label } from './text';

/** Loose on purpose: it catches what is plainly not an address, and lets every script and top-level domain through. */
const EMAIL = /^[^\s@,;<>()"]+@[^\s@,;<>()".]+(?:\.[^\s@,;<>()".]+)+$/;
const MAX_EMAIL_LENGTH = 254;
const CONTROL_CHARACTERS = /\p{Cc}/gu;
const NOT_AN_EMAIL = 'Must be an email address';

const HAS_OTHER_SPELLINGS = /[^ -~]|xn--/;
/** Copied along from web pages. A joiner between letters stays, because some scripts are spelled with them. */
const INVISIBLE = /(?!(?<=[\p{Letter}\p{Mark}])\p{Join_Control}\p{Letter})\p{Default_Ignorable_Code_Point}/gu;
const PUNYCODE_LABEL = /(?<![^.])xn--[a-z\d-]{1,59}(?![^.])/g;

/** An address's one spelling: lower case, NFC, and its domain in Unicode. So plain equality serves in every database locale. */
export function normalizeEmail(value: string): string {
  const lowered = value.trim().toLowerCase();
  if (lowered.length > MAX_EMAIL_LENGTH || !HAS_OTHER_SPELLINGS.test(lowered)) return lowered;
  return lowered
    .replace(INVISIBLE, '')
    .trim()
    .replace(/(?<=@).+/, (domain) => domain.replace(PUNYCODE_LABEL, (ascii) => domainToUnicode(ascii) || ascii))
    .normalize();
}

const GMAIL_DOMAINS = new Set(['gmail.com', 'googlemail.com']);

/** On the way to a relay, control characters around an address are lost, and a domain's wide letters become plain ones. */
function asSent(email: string): string {
  if (/^[!-~]+$/.test(email)) return email;
  return withoutControls(email).replace(/(?<=@).+/, (domain) => domainToUnicode(domain).replace(/\.$/, '') || domain);
}

function withoutControls(value: string): string {
  return value.replace(CONTROL_CHARACTERS, '');
}

/**
 * The same for every spelling that reaches one inbox: a plus tag makes no other, and at Gmail nor do dots. It is stored with
 * subscribers, mails and suppressions, so a change to it needs a migration.
 */
export function mailboxOf(email: string): string {
  const [local = '', domain = ''] = asSent(email).split('@');
  const untagged = local.replace(/(?<=.)\+.*/, '');
  return GMAIL_DOMAINS.has(domain) ? `${untagged.replaceAll('.', '')}@gmail.com` : `${untagged}@${domain}`;
}

function hasShapeOfEmail(value: string): boolean {
  return value.length <= MAX_EMAIL_LENGTH && EMAIL.test(value);
}

function isEmail(value: string): boolean {
  return hasShapeOfEmail(value) && withoutControls(value) === value;
}

const normalized = label(MAX_EMAIL_LENGTH).overwrite(normalizeEmail);

export const email = normalized.refine(isEmail, NOT_AN_EMAIL);

/** For finding what is stored, where an address from 0.1.0 may hold control characters. */
export const soughtEmail = normalized.refine(hasShapeOfEmail, NOT_AN_EMAIL);

export const clearableEmail = clearable(MAX_EMAIL_LENGTH)
  .overwrite((value) => value && normalizeEmail(value))
  .refine((value) => value === null || isEmail(value), NOT_AN_EMAIL);
