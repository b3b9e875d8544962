/**
 * `node tools/run.mjs formats RELEASE FORMAT`: has the built release in the folder RELEASE write the stored data that
 * apps/cli/test/stored-formats.test.ts opens. Record a format once, when it is released.
 */
import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inScratchSpace, scratchFolder } from '@ropeline/testing';
import { makeAccounts } from './accounts';
import { EXPIRING, recordAnswers, recordCursor } from './answers';
import { addLeads, changeLeads } from './leads';
import { Release, SETTINGS } from './release';
import { saveStores } from './stores';
import { addWaitlists } from './waitlists';
import { Webhooks } from './webhooks';

const [checkout, format = ''] = process.argv.slice(2);
if (!checkout || !/^\d+$/.test(format)) throw new Error('Name the folder of a built release, and its format number.');
const destination = join('apps/cli/test/formats', format);
if (existsSync(destination)) throw new Error(`${destination} is recorded already.`);

await inScratchSpace(async () => {
  const release = await Release.start(checkout);
  const accounts = await makeAccounts(release);
  const { owner, sandbox, other, operator } = accounts.secrets;
  const api = release.api(owner);

  const webhooks = await Webhooks.create(release, accounts.secrets);
  for (const secret of [owner, sandbox, other]) await addLeads(release, secret);
  const waitlist = await addWaitlists(release, accounts.secrets);
  await webhooks.failOneForGood();
  // Taken now, so that the changes below are still to come for it.
  const changes = (await release.client(owner).leads.changes({ limit: 1_000 })).pagination.next_cursor!;
  await changeLeads(release.client(owner));
  await release.client(owner).subscribers.delete(waitlist, 'leaver@example.com');
  await release.keep(owner, '/v1/leads', { email: 'ada@example.com' }, 409);
  await webhooks.turnOneOff();

  const folder = scratchFolder();
  const subscribers = `/v1/waitlist/${waitlist}/subscribers`;
  for (const [name, path] of Object.entries({ leads: '/v1/leads', subscribers }))
    writeFileSync(join(folder, `${name}.csv`), (await api.get(`${path}/export`).expect(200)).text);

  const record = {
    settings: SETTINGS,
    expiring: EXPIRING,
    receiver_url: release.receiver.url,
    ...accounts,
    waitlist,
    replies: release.replies,
    cursors: [
      await recordCursor(api, '/v1/leads/changes', changes),
      await recordCursor(api, '/v1/leads'),
      await recordCursor(api, '/v1/leads?sort_by=name'),
      await recordCursor(api, `${subscribers}?sort_by=position`),
    ],
    ...(await webhooks.record()),
    answers: await recordAnswers(release, operator, [owner, sandbox, other]),
    recorded_at: new Date(),
  };
  writeFileSync(join(folder, 'record.json'), `${JSON.stringify(record, null, 1)}\n`);
  await saveStores(release, folder);
  cpSync(folder, destination, { recursive: true });
  console.log(`Wrote ${destination}.`);
});
process.exit();
