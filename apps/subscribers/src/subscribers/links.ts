import { createHmac, randomUUID, timingSafeEqual } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { PublicUrl } from '@ropeline/platform';
import type { Waitlist } from '../waitlists/waitlist.entity';
import { isUnconfirmed, type Subscriber } from './subscriber.entity';
import type { PlacedSubscriber, WholeSubscriber } from './subscriber.schemas';

const TOKEN_LENGTH = 32;
const ID_PREFIX = 'sub_';

/** Stands for the tokens and the code in a test mail. The pages know it, and say that the link is only a sample. */
export const SAMPLE = 'sample';

/** Links are made when they are read, so that they follow a change of landing page or of the server's address. */
@Injectable()
export class Links {
  constructor(private readonly publicUrl: PublicUrl) {}

  form({ key }: Waitlist): string {
    return `${this.publicUrl.origin}/s/${key}`;
  }

  referral(waitlist: Waitlist, code: string): string {
    return waitlist.landing_url
      ? withParameters(waitlist.landing_url, { ref: code })
      : `${this.form(waitlist)}?ref=${encodeURIComponent(code)}`;
  }

  addTo(waitlist: Waitlist, row: PlacedSubscriber): WholeSubscriber {
    const { referral_url, status_url, confirm_url } = this.of(waitlist, row);
    return { referral_url, status_url, confirm_url, ...row };
  }

  of(waitlist: Waitlist, row: Subscriber): Pick<WholeSubscriber, 'referral_url' | 'status_url' | 'confirm_url'> {
    const form = this.form(waitlist);
    return {
      referral_url: this.referral(waitlist, row.referral_code),
      status_url: `${form}/status/${row.status_token}`,
      confirm_url: row.status === 'pending' ? `${form}/confirm/${confirmToken(waitlist, row)}` : null,
    };
  }

  /** An unconfirmed subscriber's status token can be replaced, so their mail reaches the page by the token that confirms. */
  forMail(waitlist: Waitlist, row: Subscriber): ReturnType<Links['of']> {
    const links = this.of(waitlist, row);
    if (!isUnconfirmed(row)) return links;
    return { ...links, status_url: `${this.form(waitlist)}/status/${confirmToken(waitlist, row)}` };
  }
}

/** Whether a referral link leads to a page that takes sign-ups. */
export function takesReferrals({ closed, form_enabled, landing_url }: Waitlist): boolean {
  return !closed && (form_enabled || landing_url !== null);
}

export function newStatusToken(): string {
  return randomUUID().replaceAll('-', '');
}

/** A token that only this waitlist can make. */
export function tokenFor({ salt }: Waitlist, ...parts: string[]): string {
  return createHmac('sha256', salt).update(parts.join(' ')).digest('hex').slice(0, TOKEN_LENGTH);
}

/** Whoever typed the address has its status token, and must not be able to work this one out. */
function confirmToken(waitlist: Waitlist, { id }: Pick<Subscriber, 'id'>): string {
  return id.slice(ID_PREFIX.length) + tokenFor(waitlist, 'confirm', id);
}

/** The id of the subscriber whose confirmation token this is. */
export function readConfirmToken(waitlist: Waitlist, token: string): string | undefined {
  if (token.length <= TOKEN_LENGTH) return undefined;
  const id = ID_PREFIX + token.slice(0, -TOKEN_LENGTH);
  const [given, expected] = [Buffer.from(token), Buffer.from(confirmToken(waitlist, { id }))];
  return given.length === expected.length && timingSafeEqual(given, expected) ? id : undefined;
}

export function withParameters(address: string, parameters: Record<string, string>): string {
  const url = new URL(address);
  for (const [name, value] of Object.entries(parameters)) url.searchParams.set(name, value);
  return url.href;
}
