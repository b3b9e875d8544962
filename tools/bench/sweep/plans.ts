import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@ropeline/testing';
import { CATALOGUE, RAISED } from '../stage';

const CAPPED = { ...RAISED, max_leads: 1e8, max_subscribers: 1e8, max_members: 500, max_mails: 1e8 };
const PLANS = { raised: CAPPED, twin: CAPPED, pro: { policies: RAISED.policies, stripe_price: 'price_pro' } };

/** Caps that nothing reaches, which open sign-up needs, and a plan to buy. Each revision differs, so that applying it is work. */
export function catalogue(revision = 0) {
  return { ...CATALOGUE, plans: PLANS, upgrade_url: `https://example.com/pricing/${revision}` };
}

export function catalogueFile(revision?: number): string {
  const path = join(scratchFolder(), 'plans.json');
  writeFileSync(path, JSON.stringify(catalogue(revision)));
  return path;
}
