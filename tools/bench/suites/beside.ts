import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { Ropeline } from '@ropeline/sdk';
import { eventually, OPERATOR_TOKEN, Receiver } from '@ropeline/testing';
import { printTable } from '../measure';
import { Stage } from '../stage';
import { compare, compareWorks, CONNECTIONS, isChosen, loadOn, type Side, sideOn } from './api';

const WITH_WEBHOOK = 'Create a lead with one webhook';
/** Longer than a server leaves a delivery waiting. */
const QUIET_MS = 1_000;
const BACKLOG_TIMEOUT_MS = 120_000;

/** The `api` suite's rows, against the Ropeline that is built in another folder. Each has its own PostgreSQL and Redis. */
export async function benchBeside(checkout: string): Promise<void> {
  const receiver = await Receiver.start();
  const settings = { ROPELINE_WEBHOOK_ALLOW_HOSTS: new URL(receiver.url).host };
  const stages = [await Stage.start('postgres', settings), await Stage.start('postgres', settings, checkout)] as const;
  const [ours, theirs] = [await sideOn(stages[0]), await sideOn(stages[1])];
  await compareWorks(checkout, 'Beside', ours, theirs);

  // Last, because the webhooks would slow the other rows.
  if (isChosen(WITH_WEBHOOK)) {
    for (const { url } of [ours, theirs]) await addWebhooks(url, receiver);
    const rows = [];
    for (const connections of CONNECTIONS) {
      const { columns, medianOf } = await compare<'deliveries'>('Beside', { ours, theirs }, (side) =>
        createAndDeliver(side, connections, receiver),
      );
      rows.push({
        Work: WITH_WEBHOOK,
        Connections: connections,
        ...columns,
        'Deliveries a second': medianOf(ours, 'deliveries'),
        'Its deliveries': medianOf(theirs, 'deliveries'),
      });
    }
    printTable(`Requests and deliveries a second, against ${checkout}`, rows);
  }
  await Promise.all(stages.map((stage) => stage.stop()));
  receiver.stop();
}

async function addWebhooks(baseURL: string, { url }: Receiver): Promise<void> {
  const { admin } = new Ropeline({ apiKey: OPERATOR_TOKEN, baseURL });
  for await (const { id } of admin.workspaces.list()) {
    const { secret } = await admin.keys.create(id, { name: 'Webhooks', scopes: ['account:write', 'leads:read'] });
    await new Ropeline({ apiKey: secret, baseURL }).webhooks.create({ url, events: ['lead.created'] });
  }
}

/** Deliveries are timed from the first request to the last delivery. No backlog is left to slow the other side's round. */
async function createAndDeliver(side: Side, connections: number, receiver: Receiver) {
  const started = performance.now();
  let lastAt = started;
  receiver.received.length = 0;
  receiver.answer = (response) => {
    lastAt = performance.now();
    response.end();
  };
  const result = await loadOn(side, 'Create a lead', connections);
  await eventually(
    () => assert(receiver.received.length >= result.requests, 'Deliveries are missing.'),
    BACKLOG_TIMEOUT_MS,
  );
  // wrk does not count the requests that were in flight when it stopped.
  while (performance.now() - lastAt < QUIET_MS) await sleep(50);
  return { ...result, deliveries: (receiver.received.length * 1000) / (lastAt - started) };
}
