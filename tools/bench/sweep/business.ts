import { Ropeline } from '@ropeline/sdk';
import { type Mailpit, OPERATOR_TOKEN, type Receiver, type StripeStandIn, times } from '@ropeline/testing';
import { setTimeout as sleep } from 'node:timers/promises';
import { csvFile, person } from '../people';
import type { Stage } from '../stage';
import type { Timings } from './timings';

const STATUSES = ['new', 'contacted', 'lost'];

const OFF = { enabled: false };

/** Ropeline, and the servers on loopback that it calls. */
interface Servers {
  stage: Stage;
  receiver: Receiver;
  mailpit: Mailpit;
  stripe: StripeStandIn;
}

/** A workspace that has been in use for a while, among others. */
export interface Business extends Servers {
  operator: Ropeline;
  workspaceId: string;
  waitlist: string;
  webhookId: string;
  rows: number;
  leadsFile: string;
  failedImportId: string;
}

/**
 * `rows` leads and subscribers, a tenth as many deliveries, and a hundredth as many workspaces, keys and audit events. Unlike
 * the other suites' rows, these have accents, quoted cells, several tags, notes over two lines, one large source, and points
 * that mostly tie.
 */
export async function openBusiness(servers: Servers, rows: number, time: Timings): Promise<Business> {
  const { stage, receiver } = servers;
  const { leads, waitlists, subscribers, imports, webhooks, status } = stage.client;
  const operator = new Ropeline({ apiKey: OPERATOR_TOKEN, baseURL: stage.server.url });
  const workspaceId = (await status.get()).workspace.id;
  // Its mails would be sent while other work is timed.
  const mails = { welcome: OFF, referral: OFF, invitation: OFF };
  const { key: waitlist } = await waitlists.create({ name: 'Launch', form_enabled: true, mails });

  const leadsFile = await csvFile('Full name;E-mail;Company;Source;Status;Tags;Notes', rows, (number) => {
    const { name, email, company, luck } = person(number);
    const source = luck % 50 === 0 ? 'fair' : 'website';
    const notes = `"Spoke to ${name}.\nCall back in week ${luck % 52}."`;
    return [`${name}é`, email, `"${company}; Söhne"`, source, STATUSES[luck % 3], `all,t${luck % 997}`, notes].join(
      ';',
    );
  });
  await time.once('leads.import', () => leads.import(leadsFile.blob));
  const subscribersFile = await csvFile('Email,Name,Points', rows, (number) => {
    const { name, email, luck } = person(number);
    return [email, name, luck % 10 === 0 ? 50 + 30 * (luck % 7) : 50].join();
  });
  await time.once('subscribers.import', () => subscribers.import(waitlist, subscribersFile.blob));

  const { blob } = await csvFile('Name,Email', rows, (number) => `${person(number).name},none`);
  await time.once('leads.import of rows that all fail', () => leads.import(blob));
  const failedImportId = (await imports.list()).data[0]!.id;

  const { id: webhookId } = await webhooks.create({ url: receiver.url });
  for (let made = 0; made < rows / 10; made += 100)
    await leads.batch({ operations: Array.from({ length: 100 }, () => ({ op: 'create', data: { name: 'Walk-in' } })) });
  await time.once('Delivering a webhook for a tenth of the rows', async () => {
    while ((await webhooks.deliveries(webhookId, { status: 'pending', limit: 1 })).data.length > 0) await sleep(200);
  });
  await webhooks.update(webhookId, { events: ['plan.changed'] });

  for (let made = 0; made < rows / 100; made += 10) {
    await times(10, (index) => operator.admin.workspaces.create({ name: `Customer ${made + index}` }));
    await times(10, (index) => operator.admin.keys.create(workspaceId, { name: `Device ${made + index}` }));
  }
  await stage.settle();
  return { ...servers, operator, workspaceId, waitlist, webhookId, rows, leadsFile: leadsFile.path, failedImportId };
}
