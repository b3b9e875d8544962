import { Ropeline } from '@ropeline/sdk';
import { OPERATOR_TOKEN, times } from '@ropeline/testing';
import { person } from '../people';
import { SMALL, Stage } from '../stage';
import { compareWorks, KEYS_EACH, type Side } from './api';

const WORKS = ['Get a lead', 'Create a lead', 'Create a lead with an Idempotency-Key'];
const AT_ONCE = 50;

/** Against the plain API, all in one workspace, where the writes of Ropeline take turns on one lock and its rival's on none. */
export async function benchPlain(): Promise<void> {
  const stage = await Stage.start('postgres');
  const baseline = await stage.serveBaseline('plain');
  const { admin } = new Ropeline({ apiKey: OPERATOR_TOKEN, baseURL: stage.server.url });
  const { workspace } = await stage.client.status.get();
  const secrets = await times(KEYS_EACH, async () => (await admin.keys.create(workspace.id, { name: 'Load' })).secret);
  const [ours, theirs] = [await fill(stage.server.url, secrets), await fill(baseline.url, secrets)];
  await stage.settle();
  await compareWorks('a plain Nest API', 'Plain', { ...ours, isRopeline: true }, theirs, WORKS);
  await baseline.stop();
  await stage.stop();
}

/** Each key is given leads of its own to get. */
async function fill(url: string, secrets: string[]): Promise<Side> {
  const headers = { 'x-api-key': secrets[0]!, 'content-type': 'application/json' };
  const create = async ({ name, email, phone, company }: ReturnType<typeof person>) => {
    const body = JSON.stringify({ name, email, phone, company });
    const reply = await fetch(`${url}/v1/leads`, { method: 'POST', headers, body });
    return ((await reply.json()) as { data: { id: string } }).data.id;
  };
  const ids: string[] = [];
  while (ids.length < SMALL) {
    const people = Array.from({ length: AT_ONCE }, (_, index) => person(ids.length + index));
    for (const id of await Promise.all(people.map(create))) ids.push(`'${id}'`);
  }
  const accounts = secrets.map(
    (key, number) => `{ key = '${key}', leads = {${ids.filter((_, index) => index % secrets.length === number).join()}} }`,
  );
  return { url, setUp: `local accounts = {${accounts.join(',\n')}}`, isRopeline: false };
}
