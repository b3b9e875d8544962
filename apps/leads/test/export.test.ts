import { dataOf, describeMode, inBothModes, NO_LIMITS, sql, useServer } from '@ropeline/testing';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';

const text = fc.string({ unit: fc.constantFrom(...`aé🧗 '"=+-@,;|\t\n\r\\`, ' ::: ', 'p:'), maxLength: 6 });
const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined });
const lead = fc.record({
  name: text.map((name) => `${name}x`),
  email: optional(fc.uuid().map((id) => `+${id}@example.com`)),
  phone: optional(text),
  company: optional(text),
  source: optional(text),
  status: fc.constantFrom('new', 'follow_up', 'lost'),
  tags: fc.array(
    text.map((tag) => `${tag}x`),
    { maxLength: 3 },
  ),
  metadata: fc.dictionary(text, fc.oneof(text, fc.integer(), fc.constantFrom(null, true, { a: [1] })), {
    maxKeys: 3,
    noNullPrototype: true,
  }),
  external_id: optional(fc.uuid().map((id) => `-${id}`)),
  created_at: fc.constantFrom('2020-01-02T03:04:05.678Z', '1999-12-31T23:59:59.000Z'),
});

const createAll = (api, leads) =>
  dataOf(api.post('/v1/batches/leads', { operations: leads.map((data) => ({ op: 'create', data })) }));
const contentOf = async (api) =>
  (await api.all('/v1/leads')).map(({ id, updated_at, ...rest }) => JSON.stringify(rest)).sort();

inBothModes('exporting leads', (mode) => {
  const running = useServer(mode, { plans: NO_LIMITS });

  it('comes back in unchanged, here and in an empty workspace, even where leads look alike', async () => {
    const [api, empty] = [await running.server.workspace(), await running.server.workspace()];
    const twin = { name: 'Twin', phone: '+44 20', created_at: '2020-01-01' };
    await createAll(api, [twin, twin, ...fc.sample(lead, { seed: 4, numRuns: 700 })]);
    const original = await contentOf(api);
    expect(original).toHaveLength(702);

    const { text: file } = await api
      .get('/v1/leads/export')
      .expect(200)
      .expect('Content-Type', 'text/csv; charset=utf-8')
      .expect('Content-Disposition', /leads.csv/);
    expect(await dataOf(api.upload('/v1/leads/import', file))).toMatchObject({ rows: 702, unchanged: 702 });
    expect(await dataOf(empty.upload('/v1/leads/import', file))).toMatchObject({ created: 702, errors: [] });
    expect(await dataOf(empty.upload('/v1/leads/import', file))).toMatchObject({ unchanged: 702 });
    expect(await contentOf(empty)).toEqual(original);

    expect(file).toMatch(/^\ufeffid,name,.*\r\n/);
    expect(
      parse(file, { bom: true })
        .flat()
        .filter((cell) => /^[=+\-@\t\r]|[;\t\r\n][=+\-@]/.test(cell)),
    ).toEqual([]);
  });

  it("takes the list's filters", async () => {
    const api = await running.server.workspace();
    await createAll(api, [{ name: 'Ada', tags: ['a'] }, { name: 'Bob' }]);
    expect(parse((await api.get('/v1/leads/export?tag=a')).text, { bom: true, columns: true })).toMatchObject([
      { name: 'Ada' },
    ]);
    await api.get('/v1/leads/export?limit=1').expect(400);
  });
});

describeMode('postgres')('an export that the client reads slowly', () => {
  const running = useServer('postgres', { plans: NO_LIMITS });

  it('holds no connection while it waits, and visibly fails if it cannot finish', async () => {
    const api = await running.server.workspace();
    for (let batch = 0; batch < 6; batch++)
      await createAll(api, Array(600).fill({ name: 'Large', metadata: { filler: 'x'.repeat(15_000) } }));
    const query = (text) => sql(running.installation.env.DATABASE_URL, text);

    const reply = await fetch(`${api.url}/v1/leads/export`, { headers: { 'x-api-key': api.secret } });
    expect(reply.status).toBe(200);
    // This would wait for any transaction or cursor on the table.
    await query('ALTER TABLE leads RENAME TO gone');
    await expect(reply.text()).rejects.toThrow('terminated');
  });
});
