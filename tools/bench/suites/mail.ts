import { setTimeout as sleep } from 'node:timers/promises';
import { findProgram, Mailpit, sql, times } from '@ropeline/testing';
import { createTransport } from 'nodemailer';
import { alternate, load, median, milliseconds, printTable, ratio, ROUNDS } from '../measure';
import { type Call, CALLS_A_ROUND, compareSizes, LARGE, SMALL, Stage } from '../stage';
import { fill } from './waitlists';

const INVITED = 10_000;
const BARE_MAILS = 2_000;
/** As many as Ropeline opens for bulk mail. */
const CONNECTIONS = 5;

export async function benchMail(): Promise<void> {
  if (!findProgram('mailpit')) throw new Error('Missing mailpit. CONTRIBUTING.md says how to get it.');
  const mailpit = await Mailpit.start();
  const stage = await Stage.start('postgres', mailpit.env);
  await signUps(stage);
  await invitations(stage, mailpit);
  await stage.stop();
  await mailpit.stop();
}

async function signUps(stage: Stage): Promise<void> {
  let runs = 0;
  async function trialWith(enabled: boolean) {
    const { key } = await stage.client.waitlists.create({ name: 'Launch', mails: { welcome: { enabled } } });
    return async () => {
      const body = `'{"email":"run${runs++}-' .. n .. '@example.com"}'`;
      const request = stage.request('POST', `'/v1/waitlist/${key}/sign-up'`, body);
      const { perSecond } = await load({ url: stage.server.url, request });
      // Its backlog would slow the next run.
      await sql(stage.databaseUrl!, 'DELETE FROM jobs');
      await sleep(300);
      return perSecond;
    };
  }
  const { on, off } = await alternate({ on: await trialWith(true), off: await trialWith(false) });
  printTable('Sign-ups a second at 64 connections, while their mail is being sent', [
    { 'Welcome mail on': on, Off: off, Ratio: ratio(on, off) },
  ]);
}

async function invitations(stage: Stage, mailpit: Mailpit): Promise<void> {
  const { subscribers, waitlists, mails } = stage.client;
  const { key } = await fill(stage, INVITED);
  await waitlists.update(key, { double_opt_in: true });
  const before = await bareRate(stage, mailpit, key);

  const reply = await milliseconds(() => subscribers.invite(key, { count: INVITED }));
  const waits: number[] = [];
  for (; (await mails.status()).queued > 0; await sleep(1_000)) {
    const { email } = await subscribers.signUp(key, { email: `meanwhile${waits.length}@example.com` });
    let mail;
    while (!(mail = (await mails.list({ email })).data[0])?.sent_at) await sleep(100);
    waits.push(Date.parse(mail.sent_at) - Date.parse(mail.created_at));
  }
  const sent = (await mailpit.list('subject:"Your invitation"')).length;
  const [{ seconds }] = (await sql(
    stage.databaseUrl!,
    `SELECT extract(epoch FROM max(sent_at) - min(created_at))::float AS seconds FROM mails WHERE kind = 'invitation'`,
  )) as [{ seconds: number }];

  // Mailpit slows as it fills, so the bare rate is taken on both sides of ours.
  const bare = (before + (await bareRate(stage, mailpit, key))) / 2;
  printTable(`Inviting ${INVITED.toLocaleString('en')}, one run`, [
    {
      'Reply, ms': reply,
      Delivered: sent,
      'Mails a second': sent / seconds,
      'Bare nodemailer': bare,
      Ratio: ratio(sent / seconds, bare),
      'A confirmation meanwhile, ms': median(waits),
      'The slowest': Math.max(...waits),
    },
  ]);
}

/** The same mail, made once, through nodemailer's pool and nothing else. */
async function bareRate({ client }: Stage, { port }: Mailpit, key: string): Promise<number> {
  const { text, html } = await client.waitlists.previewMail(key, { kind: 'invitation' });
  const pool = createTransport({
    host: '127.0.0.1',
    port,
    pool: true,
    maxConnections: CONNECTIONS,
    maxMessages: Infinity,
  });
  const send = (number: number) =>
    pool.sendMail({ from: 'mail@example.com', to: `bare${number}@example.com`, subject: 'Bare', text, html });
  const elapsed = await milliseconds(() => times(BARE_MAILS, send));
  pool.close();
  return (BARE_MAILS * 1000) / elapsed;
}

export async function benchConfirming(): Promise<void> {
  const [small, large] = [await Stage.start('postgres'), await Stage.start('postgres')];
  await compareSizes(
    'Confirming a referred sign-up',
    await confirmations(small, SMALL),
    await confirmations(large, LARGE),
  );
  await Promise.all([small.stop(), large.stop()]);
}

async function confirmations(stage: Stage, rows: number): Promise<Record<string, Call>> {
  const { key } = await fill(stage, rows);
  await stage.client.waitlists.update(key, { double_opt_in: true });
  const pending = await times((ROUNDS + 1) * CALLS_A_ROUND, (number) =>
    stage.client.subscribers.signUp(key, {
      email: `new${number}@example.com`,
      metadata: { referred_by: `code${(number * 104_729) % rows}` },
    }),
  );
  return {
    async Confirm() {
      const reply = await fetch(pending.pop()!.confirm_url!, {
        method: 'POST',
        headers: { accept: 'application/json' },
      });
      if (!reply.ok) throw new Error(`Confirming gave ${reply.status}.`);
      return reply.json() as Promise<unknown>;
    },
  };
}
