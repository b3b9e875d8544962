import { text } from 'node:stream/consumers';
import { times, useServer } from '@ropeline/testing';
import { addToLeads, APIConnectionError, APIUserAbortError, ConflictError, Ropeline, sendInBatches } from '../src';

const perSecond = (algorithm) => ({
  policies: { [algorithm]: { scope: 'workspace', limit: 40, window: 1, algorithm } },
});

describe('the SDK against the real apps', () => {
  const running = useServer('embedded', {
    plans: { default_plan: 'sliding', plans: { sliding: perSecond('sliding'), fixed: perSecond('fixed') } },
  });

  async function connect(plan, secret?) {
    const statuses = [];
    const apiKey = secret ?? (await running.server.workspace(plan)).secret;
    const counting = async (url, init) => {
      const response = await fetch(url, init);
      statuses.push(response.status);
      return response;
    };
    return { client: new Ropeline({ apiKey, baseURL: running.server.url, fetch: counting }), statuses, apiKey };
  }

  it('works leads and waitlists', async () => {
    const { client } = await connect('sliding');
    const lead = await client.leads.create({ email: 'ada@example.com' }, { maxRetries: 5, timeout: 5_000 });
    await expect(client.leads.create({ email: 'ada@example.com' })).rejects.toMatchObject({
      constructor: ConflictError,
      details: { id: lead.id },
    });
    expect(await client.leads.update(lead.id, { status: 'lost' })).toMatchObject({ status: 'lost' });

    const creates = Array.from({ length: 1_100 }, (_, index) => ({ op: 'create', data: { name: `Lead ${index}` } }));
    for await (const { status } of sendInBatches(creates, (operations) => client.leads.batch({ operations })))
      expect(status).toBe(201);
    const seen = new Set();
    for await (const { id } of client.leads.list({ status: 'new', limit: 100 })) seen.add(id);
    expect(seen.size).toBe(1_100);

    expect(await client.leads.import('Who\nGrace', { mapping: { Who: 'name' }, dry_run: false })).toMatchObject({
      created: 1,
    });
    expect(await text(await client.leads.export({ search: 'grace' }))).toContain('Grace');
    const { key } = await client.waitlists.create({ name: 'Launch' });
    await client.subscribers.signUp(key, { email: 'a+b@example.com' });
    expect(await client.subscribers.get(key, 'a+b@example.com')).toMatchObject({ position: 1 });
  });

  const visit = ({ metadata }) => ({ metadata: { visits: (metadata.visits ?? 0) + 1 } });

  it('loses no change when several clients modify one record', async () => {
    const { secret: apiKey } = await running.server.workspace();
    const leads = () => new Ropeline({ apiKey, baseURL: running.server.url }).leads;
    const { id } = await leads().create({ name: 'Ada' });
    await times(6, () => leads().modify(id, async (lead) => visit(lead)));
    expect((await leads().get(id)).metadata).toEqual({ visits: 6 });
  });

  it("spends no request on a clash between one client's changes to a record", async () => {
    const { client, statuses } = await connect('sliding');
    const { id } = await client.leads.create({ name: 'Ada' });
    await times(15, () => client.leads.modify(id, visit));
    expect(statuses).toEqual([201, ...Array(30).fill(200)]);
    expect((await client.leads.get(id)).metadata).toEqual({ visits: 15 });
  });

  it("passes a record's turn on after a failure or an abort, and holds up no other record", async () => {
    const { leads } = (await connect('sliding')).client;
    const [ada, alan] = await times(2, () => leads.create({ name: 'A' }));
    const stop = new AbortController();
    let fail;
    const held = new Promise<never>((_, reject) => (fail = reject));
    const first = leads.modify(ada.id, () => held);
    const aborted = leads.modify(ada.id, visit, { signal: stop.signal });
    const last = leads.modify(ada.id, visit);
    stop.abort();
    await expect(aborted).rejects.toThrow(APIUserAbortError);
    await leads.modify(alan.id, visit);
    expect((await leads.get(ada.id)).metadata).toEqual({});
    fail(new Error('No.'));
    await expect(first).rejects.toThrow('No.');
    expect((await last).metadata).toEqual({ visits: 1 });
  });

  it('does not modify a record twice when the reply to its write is lost', async () => {
    let writes = 0;
    const losing = async (url, init) => {
      const response = await fetch(url, init);
      if (init.method === 'PATCH' && ++writes === 1) throw new TypeError('fetch failed');
      return response;
    };
    const { secret: apiKey } = await running.server.workspace();
    const client = new Ropeline({ apiKey, baseURL: running.server.url, fetch: losing });
    const { id } = await client.leads.create({ name: 'Ada' });
    await expect(client.leads.modify(id, ({ name }) => ({ name: `${name}!` }))).rejects.toThrow(APIConnectionError);
    expect((await client.leads.get(id)).name).toBe('Ada!');
  });

  it.each(['sliding', 'fixed'])('fits a burst into a %s limit without a refusal', async (plan) => {
    const { client, statuses } = await connect(plan);
    await times(130, () => client.leads.list());
    expect(statuses).toEqual(Array(130).fill(200));
  });

  it('gets every call through when two clients share one limit', async () => {
    const one = await connect('sliding');
    const other = await connect('sliding', one.apiKey);
    await times(240, (index) => [one, other][index % 2].client.leads.list());
    expect([...one.statuses, ...other.statuses].filter((status) => status === 200)).toHaveLength(240);
  });

  it('adds subscribers to leads, and leaves a lead that is there already', async () => {
    const { client } = await connect('sliding');
    const { key } = await client.waitlists.create({ name: 'Launch' });
    const people = [
      await client.subscribers.signUp(key, { email: 'ada@example.com', name: 'Ada', metadata: { team: 3 } }),
      await client.subscribers.signUp(key, { email: 'bo@example.com' }),
    ];
    await client.leads.create({ email: 'bo@example.com', source: 'expo' });
    expect(await addToLeads(client, people)).toEqual({ added: 1, existing: 1, failed: [] });
    expect((await client.leads.list()).data).toMatchObject([
      { name: 'Ada', source: 'waitlist', metadata: { team: 3 } },
      { source: 'expo' },
    ]);
  });
});
