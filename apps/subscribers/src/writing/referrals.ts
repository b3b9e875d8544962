import { randomInt } from 'node:crypto';
import mailChecker from 'mailchecker';

// A migration imports it from here.
export { mailboxOf } from '@ropeline/fields';

export const WITHHOLDING_REASONS = [
  'unknown_code',
  'self_referral',
  'same_address',
  'disposable_email',
  'already_signed_up',
] as const;
export type WithholdingReason = (typeof WITHHOLDING_REASONS)[number];

const DISPOSABLE_DOMAINS = new Set(mailChecker.blacklist());

/** These forward to their owner's real inbox for as long as it lasts, though lists of throw-away domains have them. */
const LASTING_ALIASES = `duck.com mozmail.com relay.firefox.com privaterelay.appleid.com simplelogin.com simplelogin.co
  simplelogin.fr aleeas.com slmail.me slmails.com passmail.com passmail.net passinbox.com passfwd.com addy.io anonaddy.com
  anonaddy.me`;
for (const domain of LASTING_ALIASES.split(/\s+/)) DISPOSABLE_DOMAINS.delete(domain);

/** Without look-alikes, for codes that are read out or typed. */
const CODE_ALPHABET = 'abcdefghjkmnpqrstuvwxyz23456789';
const CODE_LENGTH = 10;

interface Party {
  mailbox: string;
  address_hash: string | null;
}

/** The one rule for whether a referral earns its credit, whichever way the sign-up came. */
export function reasonToWithhold(
  referrer: Party | undefined,
  newcomer: Party,
  mailboxIsKnown: boolean,
): WithholdingReason | null {
  if (!referrer) return 'unknown_code';
  if (referrer.mailbox === newcomer.mailbox) return 'self_referral';
  if (newcomer.address_hash && referrer.address_hash === newcomer.address_hash) return 'same_address';
  if (isDisposable(newcomer.mailbox)) return 'disposable_email';
  return mailboxIsKnown ? 'already_signed_up' : null;
}

export function newReferralCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join('');
}

/** Whether it could be one of our own making. An imported code may look like anything. */
export function looksLikeCode(text: string): boolean {
  return text.length === CODE_LENGTH && [...text].every((character) => CODE_ALPHABET.includes(character));
}

function isDisposable(mailbox: string): boolean {
  const labels = mailbox.slice(mailbox.indexOf('@') + 1).split('.');
  return labels.some((_, first) => DISPOSABLE_DOMAINS.has(labels.slice(first).join('.')));
}
