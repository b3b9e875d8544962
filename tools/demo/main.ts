/** `npm run demo`: a throw-away Ropeline with made-up data and an hour of live traffic, all on loopback. */
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Ropeline } from '@ropeline/sdk';
import { ropeline, scratchFolder, Server, StripeStandIn, times } from '@ropeline/testing';
import { DOMAINS, furnish, newLead } from './furnish';
import { writeHistory } from './history';
import { openInbox } from './inbox';
import { chance, pick, someone } from './made-up';
import { gatherTeam } from './team';

const SECONDS_OF_TRAFFIC = 3_600;

const folder = scratchFolder();
const inbox = await openInbox();
const stripe = await new StripeStandIn().start();
const serve = () =>
  Server.of(
    ropeline(['serve'], {
      PORT: process.env.PORT ?? '0',
      ROPELINE_DATA_DIR: folder,
      ROPELINE_WEBHOOK_ALLOW_HOSTS: '127.0.0.1',
      ROPELINE_PLANS: 'tools/demo/plans.yaml',
      ROPELINE_SIGN_UP: 'open',
      ...stripe.env,
      SMTP_URL: inbox.smtpUrl,
      ROPELINE_MAIL_FROM: 'Ropeline <hello@summit.example>',
    }),
  );

console.log('Making up the data...');
let server = await serve();
const [, token = '', key = ''] = await server.process.printed(/this once\): (\S+)[^]*this once\): (\S+)\n/);
const clientOf = (apiKey: string) => new Ropeline({ apiKey, baseURL: server.url, maxRetryDelay: 2_000 });
const { url: checkout } = await clientOf(key).billing.checkout({ plan: 'pro' });
await fetch(checkout, { method: 'POST', body: new URLSearchParams({ press: 'Pay' }) });
const { waitlist, websiteKey, syncKey } = await furnish(clientOf(key), clientOf(token));
await server.process.stop();
await writeHistory(folder);
server = await serve();
stripe.deliverTo(server);

const stopping = new AbortController();
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stopping.abort());

const receiver = createServer((_, response) => response.writeHead(chance() < 0.1 ? 503 : 200).end()).listen(
  0,
  '127.0.0.1',
);
await once(receiver, 'listening');
const [owner, website, sync] = [clientOf(key), clientOf(websiteKey), clientOf(syncKey)];
await owner.webhooks.create({ url: `http://127.0.0.1:${(receiver.address() as AddressInfo).port}/hooks/ropeline` });
const link = await gatherTeam(owner, clientOf(token));
// Enough for the meters to show something, and for an alert.
await Promise.all([
  times(420, () => owner.leads.stats()),
  times(21, () => owner.waitlists.list()),
  times(26, () => website.waitlists.list()),
]);

await owner.subscribers.invite(waitlist, { count: 3 });

/** Most confirm, and some came through a friend's link. */
async function signUp(metadata: object): Promise<void> {
  const referred_by = chance() < 0.4 ? `code${Math.floor(50 * chance())}` : undefined;
  const { email, name } = someone();
  const { confirm_url } = await website.subscribers.signUp(waitlist, {
    email,
    name,
    metadata: { ...metadata, referred_by },
  });
  if (confirm_url && chance() < 0.8) await fetch(confirm_url, { method: 'POST', redirect: 'manual' });
}

console.log(`
To be a customer, open ${server.url}/pricing in a private window, and sign up with any address. Your code comes to the mail page below.
Use up the free plan with your new key, and follow the link in the 429:
  curl -s "${server.url}/v1/leads?limit=1&page=[1-101]" -H "Authorization: Bearer YOUR_KEY" | tail -c 500
Stripe is a stand-in, so no money moves. Its Portal has buttons that fail a payment and end the period.`);
console.log(
  `\nDashboard: ${link}\nSign-up form: ${server.url}/s/${waitlist}\nIts mail: ${inbox.url}\nAPI key: ${key}\nOperator's token: ${token}\n\nCtrl+C ends the demo and removes its data.`,
);

for (let second = 0; second < SECONDS_OF_TRAFFIC && !stopping.signal.aborted; second++, await sleep(1_000)) {
  const metadata = { referring_domain: pick(DOMAINS, 2) };
  // A refusal is part of the show.
  await Promise.allSettled([
    website.waitlists.logView(waitlist, { visitor_id: String(chance()), metadata }),
    second % 3 === 0 ? signUp(metadata) : owner.waitlists.logView(waitlist),
    second % 4 === 0 ? website.leads.upsert(newLead()) : sync.leads.changes(),
  ]);
}

await server.process.stop();
rmSync(folder, { recursive: true, force: true });
process.exit();
