import { hash } from 'node:crypto';
import ipaddr from 'ipaddr.js';
import type { Waitlist } from './waitlist.entity';

/** What a waitlist keeps of where people came from. Nothing here fails: a sign-up is never lost to a malformed hint. */

const MAX_DOMAIN_LENGTH = 253;

/** Enough to recognise a visitor or an address again within one waitlist, without storing either. */
export function pseudonym({ salt }: Pick<Waitlist, 'salt'>, value: string): string {
  return hash('sha256', salt + value, 'base64url').slice(0, 22);
}

/** All that is kept of a client's address. */
export function addressHash(waitlist: Pick<Waitlist, 'salt'>, address: unknown): string | null {
  const network = networkOf(address);
  return network ? pseudonym(waitlist, network) : null;
}

/** An IPv6 /64 is one household, as an IPv4 address is. */
export function networkOf(address: unknown): string | undefined {
  const text = typeof address === 'string' ? address.trim() : '';
  // The library finds an address invalid by throwing, which is slow, and most sign-ups have none.
  if (!text || !ipaddr.isValid(text)) return undefined;
  const parsed = ipaddr.process(text);
  return parsed.toByteArray().slice(0, 8).join('.');
}

/** The host of a URL or a bare domain, without `www.`. */
export function domainOf(referrer: unknown): string | null {
  const text = typeof referrer === 'string' ? referrer.trim() : '';
  if (!text) return null;
  const host = URL.parse(text.includes('://') ? text : `https://${text}`)?.hostname.toLowerCase();
  return host && host.length <= MAX_DOMAIN_LENGTH ? host.replace(/^www\./, '') : null;
}
