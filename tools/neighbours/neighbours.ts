import { randomBytes, randomUUID } from 'node:crypto';
import { get } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { type ApiClient, dataOf, type Mode, type Receiver, type Server, times } from '@ropeline/testing';
import { person } from '../bench/people';

/** What a neighbour has to work with. */
export interface Scene {
  mode: Mode;
  api: ApiClient;
  server: Server;
  receiver: Receiver;
  /** The key of its waitlist. */
  waitlist: string;
  /** A count at the run's scale. */
  sized: (count: number) => number;
  /** Ends when the run does. */
  signal: AbortSignal;
}

/** Each call is repeated by so many clients at once, whatever the answers. */
type Calls = [clients: number, call: () => Promise<unknown>][];

/** A workspace that does something costly, as hard as its plan allows. */
interface Neighbour {
  /** Stores what it needs, before the server's memory at rest is taken. */
  prepare?(scene: Scene): Promise<unknown>;
  calls(scene: Scene): Calls;
}

const list = <Item>(length: number, itemOf: (index: number) => Item) =>
  Array.from({ length }, (_, index) => itemOf(index));
const csv = (header: string, rows: number, rowOf: (index: number) => string) =>
  [header, ...list(rows, rowOf)].join('\n');
const fullMetadata = () => ({ noise: randomBytes(12_000).toString('base64') });

/** Reads the reply without parsing it, which would delay the other workspace's client in this process. */
async function send({ api, signal }: Scene, path: string, body?: string, type = 'application/json'): Promise<void> {
  const headers = { 'X-Api-Key': api.secret!, 'Content-Type': type, 'Idempotency-Key': randomUUID() };
  const reply = await fetch(api.url + path, { method: body ? 'POST' : 'GET', headers, body, signal });
  await reply.body?.pipeTo(new WritableStream());
  if (reply.status === 429 || reply.status === 503) await sleep(1_000, undefined, { signal });
  else if (!reply.ok) throw new Error(`${path} gave ${reply.status}`);
}

function leaveUnread({ api, signal }: Scene, path: string): Promise<unknown> {
  return new Promise((resolve) => {
    get(api.url + path, { headers: { 'X-Api-Key': api.secret! }, agent: false, signal }, (reply) => {
      if (reply.statusCode !== 200) reply.resume();
    })
      .on('error', resolve)
      .on('close', () => setTimeout(resolve, 1_000));
  });
}

/** Two bodies in turn, so that each batch changes what the last one left. */
function upserts(scene: Scene, extraOf: (turn: number) => object): () => Promise<void> {
  const bodies = list(2, (turn) =>
    JSON.stringify({
      operations: list(1_000, (index) => ({ op: 'upsert', data: { email: person(index).email, ...extraOf(turn) } })),
    }),
  );
  let turn = 0;
  return () => send(scene, '/v1/batches/leads', bodies[turn++ % 2]);
}

const createLead = (scene: Scene) => () => send(scene, '/v1/leads', JSON.stringify({ name: 'Ada' }));
const addWebhooks = ({ api, receiver }: Scene, count: number) =>
  times(count, () => dataOf(api.post('/v1/webhooks', { url: receiver.url })));

async function storeFull({ api, sized }: Scene, path: string, rows = 10_000): Promise<void> {
  const cell = () => `"${JSON.stringify(fullMetadata()).replaceAll('"', '""')}"`;
  for (let start = 0; start < sized(rows); start += 1_000) {
    await dataOf(
      api.upload(
        path,
        csv('email,metadata', 1_000, (index) => `${person(start + index).email},${cell()}`),
      ),
    );
  }
}

export const NEIGHBOURS: Record<string, Neighbour> = {
  '100 batches of 1,000 at once': {
    calls: (scene) => [[100, upserts(scene, (turn) => ({ name: `Turn ${turn}` }))]],
  },
  'Batches with 100 tags a lead, and single writes': {
    calls: (scene) => [
      [4, upserts(scene, (turn) => ({ tags: list(100, (index) => `tag-${turn}-${index}`) }))],
      [4, createLead(scene)],
    ],
  },
  '40 searches and counted lists that scan': {
    prepare: ({ api, sized, mode }) =>
      dataOf(
        api.upload(
          '/v1/leads/import',
          csv('email,tags', sized(mode === 'postgres' ? 1_000_000 : 100_000), (index) => `${person(index).email},all`),
        ),
      ),
    calls: (scene) =>
      ['search=zq', 'search=---', 'tag=all&page=1', 'status=new&tag=all&page=50'].map((query) => [
        10,
        () => send(scene, `/v1/leads?${query}`),
      ]),
  },
  'Polling the stats of 200,000 tags': {
    prepare({ api, sized }) {
      const rowOf = (index: number) => `Ada ${index},source-${index},"${list(20, (tag) => `${index}-${tag}`).join()}"`;
      return dataOf(api.upload('/v1/leads/import', csv('name,source,tags', sized(10_000), rowOf)));
    },
    calls: (scene) => [[40, () => send(scene, '/v1/leads/stats')]],
  },
  'Polling the stats of 30,000 referring domains': {
    prepare({ api, sized, waitlist }) {
      const file = csv('email,referring_domain', sized(30_000), (index) => `${person(index).email},s${index}.example`);
      return dataOf(api.upload(`/v1/waitlist/${waitlist}/subscribers/import`, file));
    },
    calls: (scene) => [[40, () => send(scene, `/v1/waitlist/${scene.waitlist}/stats`)]],
  },
  'Polling the limits of 1,000 keys': {
    async prepare({ api, server, sized }) {
      const { workspace } = (await dataOf(api.get('/v1/status'))) as { workspace: { id: string } };
      for (let made = 0; made < sized(1_000); made += 10)
        await times(10, () =>
          dataOf(server.operator.post(`/v1/admin/workspaces/${workspace.id}/keys`, { name: 'Spare' })),
        );
    },
    calls: (scene) => [[40, () => send(scene, '/v1/limits')]],
  },
  'Imports of one email with ever more metadata': {
    calls(scene) {
      const file = csv('email,metadata', scene.sized(80_000), (index) => `one@example.com,"{""k${index}"":1}"`);
      return [[2, () => send(scene, '/v1/leads/import', file, 'text/csv')]];
    },
  },
  'Imports of subscribers with no email': {
    calls(scene) {
      const file = csv('email,name', scene.sized(1_500_000), () => ',Ada');
      return [[2, () => send(scene, `/v1/waitlist/${scene.waitlist}/subscribers/import`, file, 'text/csv')]];
    },
  },
  '100 unread exports and pages of 16 KB leads': {
    prepare: (scene) => storeFull(scene, '/v1/leads/import'),
    calls: (scene) => [
      [100, () => leaveUnread(scene, '/v1/leads/export')],
      [50, () => leaveUnread(scene, '/v1/leads/changes?limit=1000')],
    ],
  },
  'Invitations of 16 KB subscribers': {
    prepare: (scene) => storeFull(scene, `/v1/waitlist/${scene.waitlist}/subscribers/import`),
    calls: (scene) => [
      [2, () => scene.api.post(`/v1/waitlist/${scene.waitlist}/invite`, { count: 10_000 }).then(() => sleep(1_000))],
      [2, () => send(scene, `/v1/waitlist/${scene.waitlist}/invite`, JSON.stringify({ count: 500 }))],
    ],
  },
  'Renaming a 16 KB lead 1,000 times, with 20 webhooks': {
    async prepare(scene) {
      await addWebhooks(scene, 20);
      await dataOf(scene.api.post('/v1/leads', { name: 'Ada', external_id: 'one', metadata: fullMetadata() }));
    },
    calls(scene) {
      const operations = list(1_000, (index) => ({ op: 'update', external_id: 'one', data: { name: `${index}` } }));
      const body = JSON.stringify({ operations });
      return [[4, () => send(scene, '/v1/batches/leads', body)]];
    },
  },
  'Renaming 1,000 leads of 16 KB': {
    prepare: (scene) => storeFull(scene, '/v1/leads/import', 1_000),
    calls: (scene) => [[4, upserts(scene, (turn) => ({ name: `Turn ${turn}` }))]],
  },
  'Batches of 1,000 with 20 webhooks': {
    prepare: (scene) => addWebhooks(scene, 20),
    calls: (scene) => [[4, upserts(scene, (turn) => ({ name: `Turn ${turn}` }))]],
  },
  'Deleting a waitlist of 16 KB subscribers': {
    prepare: (scene) => storeFull(scene, `/v1/waitlist/${scene.waitlist}/subscribers/import`),
    calls: ({ api, waitlist }) => [[1, () => sleep(500).then(() => api.delete(`/v1/waitlists/${waitlist}`))]],
  },
  '20 receivers that never end their answers': {
    prepare(scene) {
      scene.receiver.answer = (response) => response.write('…');
      return addWebhooks(scene, 20);
    },
    calls: (scene) => [[4, createLead(scene)]],
  },
  'Deleting workspaces that are being written to': {
    calls(scene) {
      const live = async () => {
        const api = await scene.server.workspace('scale');
        await addWebhooks({ ...scene, api }, 1);
        const { key } = (await dataOf(api.post('/v1/waitlists', { name: 'Brief' }))) as { key: string };
        const signUp = (index: number) => api.post(`/v1/waitlist/${key}/sign-up`, { email: person(index).email });
        await Promise.all([
          times(20, (index) => sleep(index * 2).then(() => signUp(index))),
          times(20, (index) => sleep(index * 2).then(() => api.post('/v1/leads', { name: 'Ada' }))),
          sleep(10).then(() => scene.server.operator.delete(`/v1/admin/workspaces/${api.id}`).expect(200)),
        ]);
      };
      return [[2, live]];
    },
  },
};
