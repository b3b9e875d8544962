import { domainToUnicode } from 'node:url';
import { mailboxOf } from '@ropeline/fields';

/**
 * The same for every spelling that reaches one inbox. On the way to the relay, control characters around an address are lost,
 * and a domain's wide letters become plain ones.
 */
export function inboxOf(email: string): string {
  if (/^[!-~]+$/.test(email)) return mailboxOf(email);
  const printable = email.replace(/\p{Cc}/gu, '');
  return mailboxOf(printable.replace(/(?<=@).+/, (domain) => domainToUnicode(domain).replace(/\.$/, '') || domain));
}
