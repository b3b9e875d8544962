import { dataOf, inBothModes, NO_LIMITS, times, useServer } from '@ropeline/testing';

inBothModes('listing leads', (mode) => {
  const running = useServer(mode, { plans: NO_LIMITS });
  let api, leads;

  beforeAll(async () => {
    api = await running.server.workspace();
    // Few distinct names and times, so that every sort has ties, and a third have no name.
    leads = await times(45, (index) =>
      dataOf(
        api.post('/v1/leads', {
          name: [null, 'ada', 'Bob'][index % 3],
          email: `lead${index}@example.com`,
          external_id: `x${index}`,
          status: index % 5 ? 'new' : 'lost',
          source: index % 2 ? 'web' : null,
          tags: index % 4 ? ['common'] : ['common', 'rare'],
          created_at: `2026-01-0${1 + (index % 4)}T00:00:00.00${index % 2}999Z`,
        }),
      ),
    );
  });

  const idsOf = (list) => list.map(({ id }) => id);
  const listed = async (query) => idsOf(await api.all('/v1/leads', { limit: 4, ...query }));
  const sortedBy = (key, list = leads) =>
    idsOf(list.toSorted((a, b) => (`${key(a)} ${a.id}` < `${key(b)} ${b.id}` ? -1 : 1)));

  it.each([
    ['created_at', (lead) => lead.created_at],
    ['updated_at', (lead) => lead.updated_at],
    ['name', (lead) => lead.name?.toLowerCase() ?? '~'],
  ])('gives each lead once in order of %s, both ways, with or without a tag', async (sort_by, key) => {
    expect(await listed({ sort_by, sort_dir: 'asc' })).toEqual(sortedBy(key));
    expect(await listed({ sort_by, sort_dir: 'desc' })).toEqual(sortedBy(key).reverse());
    expect(await listed({ sort_by, sort_dir: 'asc', tag: 'common' })).toEqual(sortedBy(key));
  });

  it.each([
    [{}, () => true],
    [{ status: 'lost' }, (lead) => lead.status === 'lost'],
    [{ source: 'web', status: 'new' }, (lead) => lead.source && lead.status === 'new'],
    [{ tag: 'rare' }, (lead) => lead.tags.includes('rare')],
    [{ email: ' LEAD7@example.com' }, (lead) => lead.external_id === 'x7'],
    [{ external_id: 'x9' }, (lead) => lead.external_id === 'x9'],
    [{ search: 'BO' }, (lead) => lead.name === 'Bob'],
    [{ updated_since: '2999-01-01' }, () => false],
  ])('filters by %j, newest first', async (query, matches) => {
    expect(await listed(query)).toEqual(sortedBy((lead) => lead.created_at, leads.filter(matches)).reverse());
  });

  it('pages by number', async () => {
    const { body } = await api.get('/v1/leads?page=3&limit=20').expect(200);
    expect(body.pagination).toEqual({ limit: 20, has_more: false, next_cursor: null, page: 3, pages: 3, total: 45 });
    expect(idsOf(body.data)).toEqual((await listed({})).slice(40));
    expect((await api.get('/v1/leads?page=1&tag=rare')).body.pagination.total).toBe(12);
    expect((await api.get('/v1/leads?page=1&status=lost')).body.pagination.total).toBe(9);
  });

  it('refuses a cursor with a page, or with another sort', async () => {
    const cursor = (await api.get('/v1/leads')).body.pagination.next_cursor;
    await api.get('/v1/leads').query({ cursor, page: 2 }).expect(400);
    await api.get('/v1/leads').query({ cursor, sort_by: 'updated_at' }).expect(400);
  });

  it('follows a change of tags, and finds what changed since a time', async () => {
    const own = await running.server.workspace();
    await own.post('/v1/leads', { name: 'Untouched' });
    const { id } = await dataOf(own.post('/v1/leads', { name: 'Ada', tags: ['a', 'b'] }));
    const { updated_at } = await dataOf(own.patch(`/v1/leads/${id}`, { tags: ['b', 'c', 'c'] }));
    const counts = await Promise.all(['a', 'b', 'c'].map(async (tag) => (await own.all('/v1/leads', { tag })).length));
    expect(counts).toEqual([0, 1, 1]);
    expect(idsOf(await own.all('/v1/leads', { updated_since: updated_at }))).toEqual([id]);
  });

  it('searches for %, _, quotes and backslashes as text', async () => {
    const own = await running.server.workspace();
    const companies = [
      '100% Cotton',
      '100 Cotton',
      'a_b',
      'axb',
      `O'Neil "Sons"`,
      'C:\\dir',
      'Ærø Ölfabrik',
      'who? $1',
    ];
    await times(companies.length, (index) =>
      own.post('/v1/leads', { phone: '1', company: companies[index] }).expect(201),
    );
    const found = async (search) => (await own.all('/v1/leads', { search })).map(({ company }) => company);
    for (const [search, index] of [
      ['0%', 0],
      ['a_b', 2],
      [`'neil "`, 4],
      ['\\', 5],
      ['ærø öl', 6],
      ['? $1', 7],
    ]) {
      expect(await found(search)).toEqual([companies[index]]);
    }
  });
});
