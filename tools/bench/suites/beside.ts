
import { Ropeline } from '@ropeline/sdk';
import { OPERATOR_TOKEN, Receiver } from '@ropeline/testing';
import { printTable } from '../measure';
import { Stage } from '../stage';
import { compare, compareWorks, CONNECTIONS, isChosen, sideOn } from './api';
import { allowing, createAndDeliver } from './webhooks';

const WITH_WEBHOOK = 'Create a lead with one webhook';


/** The `like-for-like` suite's rows, against the Ropeline that is built in another folder. Each has its own PostgreSQL and Redis. */
export async function benchBeside(checkout: string): Promise<void> {
  const receiver = await Receiver.start();
  const settings = allowing(receiver);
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


