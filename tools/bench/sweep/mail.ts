import { setTimeout as sleep } from 'node:timers/promises';
import { Ropeline } from '@ropeline/sdk';
import { dataOf, SessionClient, times } from '@ropeline/testing';
import { person } from '../people';
import type { Business } from './business';
import { openPage } from './pages';
import type { Timings } from './timings';

async function signUpMany({ subscribers }: Ropeline, waitlist: string, count: number): Promise<void> {
  for (let made = 0; made < count; made += 1_000) {
    const signUp = (_: unknown, index: number) =>
      ({ op: 'sign_up', data: { email: person(made + index).email } }) as const;
    await subscribers.batch({ waitlist, operations: Array.from({ length: Math.min(1_000, count - made) }, signUp) });
  }
}

export async function timeSending({ stage, operator, mailpit, rows }: Business, time: Timings): Promise<void> {
  const { waitlists, subscribers, mails } = stage.client;
  const { key } = await waitlists.create({ name: 'Mailed', form_enabled: true });
  const before = await mailpit.count();
  await time.once('Signing up and mailing a hundredth of the rows', async () => {
    await signUpMany(stage.client, key, rows / 100);
    while ((await mailpit.count()) < before + rows / 100) await sleep(20);
  });
  await time.repeated('mails.status', () => mails.status());
  await time.repeated('waitlists.previewMail', () => waitlists.previewMail(key, { kind: 'welcome' }));
  await time.repeated('waitlists.testMail', (number) =>
    waitlists.testMail(key, { kind: 'welcome', email: `test${number}@example.com` }),
  );
  await time.repeated('admin.mail.test', async () => {
    const { sent, detail } = await operator.admin.mail.test({ email: 'operator@example.com' });
    if (!sent) throw new Error(detail);
  });

  const { status_url } = await subscribers.get(key, person(0).email);
  await time.prepared(
    'Unsubscribing with one click',
    () => openPage(`${status_url}/rejoin`, {}),
    () => openPage(`${status_url}/unsubscribe`, { 'List-Unsubscribe': 'One-Click' }),
  );
  await waitlists.update(key, { double_opt_in: true });
  const signUp = (number: number) => subscribers.signUp(key, { email: `pending${number}@example.com` });
  await time.repeated('subscribers.signUp with double opt-in', signUp);
  await time.prepared('Confirming a sign-up', signUp, ({ confirm_url }) => openPage(confirm_url!, {}));
}

/** In the sandbox, which keeps its mails without sending them, and so fills quickly. */
export async function timeMailRecords({ stage, rows }: Business, time: Timings): Promise<void> {
  const { secret } = await stage.client.keys.create({ name: 'Sandbox', environment: 'sandbox' });
  const sandbox = new Ropeline({ apiKey: secret, baseURL: stage.server.url });
  const { waitlists, mails, suppressions } = sandbox;
  const { key } = await waitlists.create({ name: 'Rehearsal' });
  await signUpMany(sandbox, key, rows / 10);
  for (let made = 0; made < rows / 100; made += 10)
    await times(10, (index) => suppressions.create({ email: person(made + index).email }));
  const { email } = person(0);

  for (const [name, query] of Object.entries({
    'of 100': { limit: 100 },
    'page 1, counted': { page: 1 },
    'of one person': { email },
    'of a state that none has': { state: 'failed' },
  } as const))
    await time.repeated(`mails.list ${name}`, () => mails.list(query));
  const suppress = (number: number) => suppressions.create({ email: `bounced${number}@example.com` });
  await time.repeated('suppressions.create', suppress);
  await time.repeated('suppressions.list page 1, counted', () => suppressions.list({ page: 1 }));
  await time.repeated('suppressions.list of one person', () => suppressions.list({ email }));
  await time.prepared('suppressions.delete', suppress, (made) => suppressions.delete(made.email));
}

export async function timeSignUp({ stage, mailpit }: Business, time: Timings): Promise<void> {
  const page = new SessionClient(stage.server.url);
  async function askForLink(number: number): Promise<string> {
    const email = `founder${number}@example.com`;
    await dataOf(page.post('/session/email', { email }));
    return (await mailpit.waitFor(email)).links[0]!;
  }
  const signIn = (link: string) => SessionClient.signIn(stage.server, link);

  let [link, founder] = ['', page];
  await time.once('Asking for a sign-in mail, until it has come', async () => (link = await askForLink(0)));
  await time.once('Signing in by its link', async () => (founder = await signIn(link)));
  await time.once('Making a workspace of one’s own', () =>
    dataOf(founder.post('/session/workspaces', { name: 'New' })),
  );
}
