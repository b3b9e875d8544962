import { dataOf, inBothModes, NO_LIMITS, times, useServer } from '@ropeline/testing';
import fc from 'fast-check';

const email = fc.constantFrom('a@example.com', 'A@example.com', 'b@example.com', 'c@example.com', null);
const externalId = fc.constantFrom('1', '2', '3');
const data = fc.record(
  {
    name: fc.constantFrom('Ada', 'Bob', null),
    email,
    external_id: externalId,
    status: fc.constantFrom('new', 'lost', 'bogus'),
    source: fc.constantFrom('web', null),
    tags: fc.subarray(['x', 'y']),
  },
  { requiredKeys: [] },
);
const operation = fc.oneof(
  fc.record({ op: fc.constantFrom('create', 'upsert'), data }),
  fc.record({ op: fc.constant('update'), external_id: externalId, data }),
  fc.record({ op: fc.constant('delete'), external_id: externalId }),
);

inBothModes('working with leads', (mode) => {
  const running = useServer(mode, { plans: NO_LIMITS });
  let api, servers;
  beforeAll(
    async () => (servers = [running.server, mode === 'postgres' ? await running.installation.serve() : running.server]),
  );
  beforeEach(async () => (api = await running.server.workspace()));
  const batch = async (operations, client = api) =>
    (await dataOf(client.post('/v1/batches/leads', { operations }))).results;

  describe('a batch', () => {
    it('answers each operation in order, and fails a bad one alone', async () => {
      const { id } = await dataOf(api.post('/v1/leads', { email: 'ada@example.com' }));
      const results = await batch([
        { op: 'create', data: { email: 'ADA@example.com' } },
        { op: 'update', id, data: { email: 'moved@example.com' } },
        { op: 'upsert', external_id: 'x', data: { email: 'ada@example.com' } },
        { op: 'create', data: { name: '\0' } },
        { op: 'delete', id: 'lead_none' },
        { op: 'delete' },
        'nonsense',
      ]);
      expect(results.map(({ status }) => status)).toEqual([409, 200, 201, 400, 404, 400, 400]);
      expect(results[0].error).toEqual({
        code: 'DUPLICATE_LEAD',
        message: expect.any(String),
        details: { id, field: 'email' },
      });
      expect(results[3].error.details.fields[0].path).toBe('data.name');
      expect(await api.all('/v1/leads')).toEqual([results[2].data, results[1].data]);
    });

    it('takes 1,000 operations and 10 MB, and no more', async () => {
      const create = (size) => ({ op: 'create', data: { name: 'Ada', metadata: { a: 'x'.repeat(size) } } });
      expect(await batch(Array(1_000).fill(create(2_000)))).toHaveLength(1_000);
      await api.post('/v1/batches/leads', { operations: Array(1_001).fill(create(1)) }).expect(400);
      await api
        .post('/v1/batches/leads')
        .type('json')
        .set('Content-Length', String(10 * 2 ** 20 + 1))
        .expect(413);
    });

    it('ends as the same operations would one at a time', async () => {
      async function single(client, { op, external_id, data }) {
        if (op === 'create' || op === 'upsert')
          return (await client.post(op === 'create' ? '/v1/leads' : '/v1/leads/upsert', data)).status;
        const [{ id } = { id: 'none' }] = await client.all('/v1/leads', { external_id });
        return (await (op === 'update' ? client.patch(`/v1/leads/${id}`, data) : client.delete(`/v1/leads/${id}`)))
          .status;
      }
      const stateOf = async (client) => ({
        leads: (await client.all('/v1/leads')).map(({ id, created_at, updated_at, ...rest }) => rest),
        tagged: (await client.all('/v1/leads', { tag: 'x' })).length,
        stats: await dataOf(client.get('/v1/leads/stats')),
      });

      const property = fc.asyncProperty(fc.array(operation, { minLength: 20, maxLength: 30 }), async (operations) => {
        const [together, apart] = await times(2, () => running.server.workspace());
        const statuses = [];
        for (const each of operations) statuses.push(await single(apart, each));
        const results = [
          ...(await batch(operations.slice(0, 8), together)),
          ...(await batch(operations.slice(8), together)),
        ];
        expect(results.map(({ status }) => status)).toEqual(statuses);
        const state = await stateOf(together);
        expect(state).toEqual(await stateOf(apart));
        expect([state.stats.total, state.tagged]).toEqual([
          state.leads.length,
          state.leads.filter(({ tags }) => tags.includes('x')).length,
        ]);
      });
      await fc.assert(property, { seed: 5, numRuns: 12 });
    });
  });

  it('keeps one row for a contact that arrives by every path at once', async () => {
    const paths = [
      (client, email) => client.post('/v1/leads', { email }),
      (client, email) => client.post('/v1/leads/upsert', { email: email.toUpperCase() }),
      (client, email) =>
        client.post('/v1/batches/leads', { operations: [{ op: 'upsert', data: { email: ` ${email}` } }] }),
    ];
    const replies = await Promise.all([
      ...Array.from({ length: 90 }, (_, index) =>
        paths[index % 3](api.at(servers[index % 2]), `ü${index % 5}@example.com`),
      ),
      api.upload('/v1/leads/import', 'email\nÜ0@example.com\nÜ1@example.com'),
    ]);
    expect(replies.filter(({ status }) => ![200, 201, 409].includes(status))).toEqual([]);
    expect(await api.all('/v1/leads')).toHaveLength(5);
  });

  describe('the changes feed', () => {
    it('gives a client that follows it during concurrent writes an exact copy', async () => {
      const copy = new Map();
      let cursor;
      async function catchUp() {
        for (let more = true; more;) {
          const { body } = await api.get('/v1/leads/changes').query({ cursor, limit: 7 }).expect(200);
          for (const { id, deleted, lead } of body.data) copy[deleted ? 'delete' : 'set'](id, lead);
          ({ next_cursor: cursor, has_more: more } = body.pagination);
        }
      }

      let writing = true;
      const follower = (async () => {
        while (writing) await catchUp();
      })();
      await times(6, async (writer) => {
        const client = api.at(servers[writer % 2]);
        if (writer === 0)
          return client
            .upload(
              '/v1/leads/import',
              `name\n${Array.from({ length: 600 }, (_, index) => `Imported ${index}`).join('\n')}`,
            )
            .expect(200);
        for (const each of fc.sample(operation, { seed: writer, numRuns: 30 })) await batch([each], client);
      });
      writing = false;
      await follower;
      await catchUp();
      expect(copy).toEqual(new Map((await api.all('/v1/leads')).map((lead) => [lead.id, lead])));
    });

    it("always gives a cursor, and refuses one that is too old or another workspace's", async () => {
      const cursor = (await api.get('/v1/leads/changes').expect(200)).body.pagination.next_cursor;
      const { id } = await dataOf(api.post('/v1/leads', { name: 'Ada' }));
      await api.delete(`/v1/leads/${id}`);
      expect(await dataOf(api.get('/v1/leads/changes').query({ cursor }))).toEqual([{ id, deleted: true }]);

      const parts = JSON.parse(Buffer.from(cursor, 'base64url').toString());
      const old = Buffer.from(JSON.stringify({ ...parts, since: parts.since - 31 * 86_400_000 })).toString('base64url');
      await api
        .get('/v1/leads/changes')
        .query({ cursor: old })
        .expect(400, /30 days/);
      await (await running.server.workspace()).get('/v1/leads/changes').query({ cursor }).expect(400);
    });
  });

  it('counts by status and by source', async () => {
    const results = await batch(
      ['web', 'web', '__proto__', null, 'gone'].map((source) => ({ op: 'create', data: { name: 'Ada', source } })),
    );
    await api.patch(`/v1/leads/${results[0].data.id}`, { status: 'lost' });
    await api.delete(`/v1/leads/${results[4].data.id}`);
    const { by_source, ...stats } = await dataOf(api.get('/v1/leads/stats'));
    expect(stats).toEqual({
      by_tag: {},
      total: 4,
      without_source: 1,
      by_status: { new: 3, contacted: 0, qualified: 0, follow_up: 0, converted: 0, lost: 1 },
    });
    expect(Object.entries(by_source)).toEqual([
      ['web', 2],
      ['__proto__', 1],
    ]);
  });

  it('keeps notes and status changes, newest first', async () => {
    const { id } = await dataOf(api.post('/v1/leads', { name: 'Ada' }));
    await api.post(`/v1/leads/${id}/notes`, { text: 'Called' }).expect(201);
    await api.post(`/v1/leads/${id}/notes`, { text: ' ' }).expect(400);
    await batch(['contacted', 'contacted', 'lost'].map((status) => ({ op: 'update', id, data: { status } })));
    expect(await api.all(`/v1/leads/${id}/activity`, { limit: 2 })).toMatchObject([
      { type: 'status_change', from_status: 'contacted', to_status: 'lost' },
      { type: 'status_change', from_status: 'new', to_status: 'contacted' },
      { type: 'note', text: 'Called', from_status: null },
    ]);
    await batch([
      { op: 'update', id, data: { status: 'new' } },
      { op: 'delete', id },
    ]);
    await api.get(`/v1/leads/${id}/activity`).expect(404);
  });
});
