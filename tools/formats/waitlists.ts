import type { Secrets } from './accounts';
import { AWKWARD } from './leads';
import type { Release } from './release';

/** More than one block of the ranking holds. */
const IMPORTED = 140;

/** Gives the key of the owner's long waitlist. */
export async function addWaitlists(release: Release, { owner, sandbox, other }: Secrets): Promise<string> {
  const { waitlists, subscribers } = release.client(owner);
  const { key } = await waitlists.create({
    name: 'Launch',
    form_enabled: true,
    allowed_origins: ['https://www.example.com'],
    landing_url: 'https://www.example.com/launch',
    redirect_url: 'https://www.example.com/thanks',
  });
  const rows = Array.from({ length: IMPORTED }, (_, number) => `fan${number}@example.com,${(number % 9) * 10}`);
  await subscribers.import(key, ['email,points', ...rows].join('\n'));

  const { referral_code } = await subscribers.signUp(key, {
    email: 'referrer@example.com',
    name: AWKWARD,
    phone: '+1 555 0102',
    metadata: { client_ip: '192.0.2.1', referring_domain: 'news.example.com', note: AWKWARD },
  });
  for (const name of ['friend', 'referrer+again', 'leaver'])
    await subscribers.signUp(key, { email: `${name}@example.com`, metadata: { referred_by: referral_code } });
  await subscribers.update(key, 'fan1@example.com', { status: 'unsubscribed' });
  await subscribers.update(key, 'fan2@example.com', { points: 75 });
  await release.keep(owner, `/v1/waitlist/${key}/invite`, { count: 2 }, 200);
  for (const visitor_id of ['regular', 'regular', 'passer-by', null])
    await waitlists.logView(key, { visitor_id, metadata: { referring_domain: 'news.example.com' } });

  for (const secret of [sandbox, other]) {
    const client = release.client(secret);
    const small = await client.waitlists.create({ name: 'Beta', signup_points: 1, referral_points: 2 });
    await client.subscribers.signUp(small.key, { email: 'friend@example.com' });
    // Past the other workspace's override, for refusals and alerts.
    for (let view = 0; view < 7; view++) await release.api(secret).post(`/v1/waitlist/${small.key}/log-view`, {});
  }
  return key;
}
