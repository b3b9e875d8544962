import { Injectable } from '@nestjs/common';
import { PublicUrl } from '@ropeline/platform';
import type { Waitlist } from '../waitlists/waitlist.entity';
import type { PlacedSubscriber, LinkedSubscriber } from './subscriber.schemas';

/** Links are made when they are read, so that they follow a change of landing page or of the server's address. */
@Injectable()
export class Links {
  constructor(private readonly publicUrl: PublicUrl) {}

  form({ key }: Waitlist): string {
    return `${this.publicUrl.origin}/s/${key}`;
  }

  addTo(waitlist: Waitlist, row: PlacedSubscriber): LinkedSubscriber {
    const form = this.form(waitlist);
    const referral_url = waitlist.landing_url
      ? withParameters(waitlist.landing_url, { ref: row.referral_code })
      : `${form}?ref=${encodeURIComponent(row.referral_code)}`;
    return { referral_url, status_url: `${form}/status/${row.status_token}`, ...row };
  }
}

export function withParameters(address: string, parameters: Record<string, string>): string {
  const url = new URL(address);
  for (const [name, value] of Object.entries(parameters)) url.searchParams.set(name, value);
  return url.href;
}
