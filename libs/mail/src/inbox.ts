import { domainToASCII } from 'node:url';
import { mailboxOf } from '@ropeline/fields';

/** The same for every spelling that reaches one inbox. The domain is as SMTP gets it, where wide letters are plain ones. */
export function inboxOf(email: string): string {
  if (/^[!-~]+$/.test(email)) return mailboxOf(email);
  return mailboxOf(email.replace(/(?<=@).+/, (domain) => domainToASCII(domain).replace(/\.$/, '') || domain));
}
