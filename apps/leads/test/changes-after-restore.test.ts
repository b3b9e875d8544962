import { join } from 'node:path';
import { dataOf, describeMode, Installation, NO_LIMITS, ropeline, scratchFolder } from '@ropeline/testing';

/** Gives the new leads' ids. */
async function addLeads(api, length) {
  const known = new Set((await api.all('/v1/leads')).map(({ id }) => id));
  const operations = Array.from({ length }, () => ({ op: 'create', data: { name: 'Ada' } }));
  await dataOf(api.post('/v1/batches/leads', { operations }));
  const ids = (await api.all('/v1/leads')).map(({ id }) => id).filter((id) => !known.has(id));
  expect(ids).toHaveLength(length);
  return ids;
}

/** Reads to the end in small pages, so that the cursors given on the way are used too. */
async function follow(api, cursor?) {
  const ids = [];
  for (let more = true; more;) {
    const { body } = await api.get('/v1/leads/changes').query({ cursor, limit: 20 }).expect(200);
    ids.push(...body.data.map(({ id }) => id));
    ({ has_more: more, next_cursor: cursor } = body.pagination);
  }
  return { ids: ids.sort(), cursor };
}

async function expectToStartAgain(api, cursor) {
  const { body } = await api.get('/v1/leads/changes').query({ cursor }).expect(400);
  expect(body.details.fields).toMatchObject([{ path: 'cursor', message: expect.stringContaining('Start again') }]);
}

describeMode('postgres')('the changes feed after a restore', () => {
  const file = join(scratchFolder(), 'ropeline.backup');
  const installations = [];
  const clients = {};
  let restored, restoredAgain;

  async function install(mode) {
    installations.push(await Installation.create(mode, { plans: NO_LIMITS, env: { REDIS_URL: undefined } }));
    return installations.at(-1);
  }

  async function restoreInto(mode) {
    const installation = await install(mode);
    await ropeline(['restore', file], installation.env).succeeded();
    return installation.serve();
  }

  beforeAll(async () => {
    const original = await install('postgres');
    const server = await original.serve();
    for (const [name, hasLeads] of [
      ['some leads', true],
      ['no lead', false],
    ]) {
      const api = await server.workspace();
      const read = hasLeads ? await addLeads(api, 3) : [];
      const { cursor: early } = await follow(api);
      clients[name] = { api, early, read, unread: hasLeads ? await addLeads(api, 2) : [] };
    }
    await ropeline(['backup', file], original.env).succeeded();
    for (const client of Object.values(clients)) {
      await addLeads(client.api, 50);
      client.late = (await follow(client.api, client.early)).cursor;
    }
    [restored, restoredAgain] = await Promise.all([restoreInto('postgres'), restoreInto('embedded')]);
  });
  afterAll(() => Promise.all(installations.map((each) => each.destroy())));

  describe.each(['some leads', 'no lead'])('of a workspace that had %s at the backup', (name) => {
    const added = [];

    // With 80, the feed has grown past the place where the cursor stood.
    it.each([30, 80])('refuses a cursor from after the backup, once %i leads are new', async (count) => {
      const api = clients[name].api.at(restored);
      added.push(...(await addLeads(api, count - added.length)));
      await expectToStartAgain(api, clients[name].late);
    });

    it('misses nothing for a cursor from before the backup, or for a client that starts again', async () => {
      const { early, read, unread } = clients[name];
      const api = clients[name].api.at(restored);
      const followed = [await follow(api, early), await follow(api)];
      expect(followed.map(({ ids }) => ids)).toEqual([
        [...unread, ...added].sort(),
        [...read, ...unread, ...added].sort(),
      ]);

      const [next] = await addLeads(api, 1);
      for (const { cursor } of followed) expect((await follow(api, cursor)).ids).toEqual([next]);
    });

    it('refuses a cursor from the first restore after a second of the same backup', async () => {
      const { early, late, unread } = clients[name];
      const { cursor } = await follow(clients[name].api.at(restored));
      const api = clients[name].api.at(restoredAgain);
      const ids = await addLeads(api, 100);
      expect((await follow(api, early)).ids).toEqual([...unread, ...ids].sort());
      for (const each of [cursor, late]) await expectToStartAgain(api, each);
    });
  });
});
