import { dataOf, inBothModes, NO_LIMITS, useServer } from '@ropeline/testing';

inBothModes('changing all the leads that match', (mode) => {
  const running = useServer(mode, { plans: NO_LIMITS });
  let api;
  const bulk = (body) => api.post('/v1/leads/bulk', body);
  const stats = () => dataOf(api.get('/v1/leads/stats'));
  beforeEach(async () => (api = await running.server.workspace()));

  it('goes through them 5,000 at a time, and leaves the others and newcomers alone', async () => {
    const rows = Array.from({ length: 5_120 }, (_, index) => `${index}@example.com,${index < 5_100 ? 'expo' : 'web'}`);
    await api.upload('/v1/leads/import', `email,source\n${rows.join('\n')}`).expect(200);
    const request = {
      op: 'update',
      filters: { source: 'expo', status: 'new' },
      data: { status: 'lost', add_tags: ['old'] },
    };
    const first = await dataOf(bulk(request).set('Idempotency-Key', 'one'));
    expect(first).toEqual({ matched: 5_000, failed: 0, next_cursor: expect.any(String) });
    expect(await dataOf(bulk(request).set('Idempotency-Key', 'one'))).toEqual(first);
    await api.post('/v1/leads', { name: 'Newcomer', source: 'expo' });
    expect(await dataOf(bulk({ ...request, cursor: first.next_cursor }))).toEqual({
      matched: 100,
      failed: 0,
      next_cursor: null,
    });
    expect(await stats()).toMatchObject({ by_status: { lost: 5_100, new: 21 }, by_tag: { old: 5_100 } });

    await bulk({ op: 'delete', filters: { source: 'web' } }).expect(200);
    expect((await stats()).by_source).toEqual({ expo: 5_101 });
  });

  it('takes ids of its own workspace alone, and counts the leads that a rule refuses', async () => {
    const neighbour = await running.server.workspace();
    const create = async (owner, tags = []) => (await dataOf(owner.post('/v1/leads', { name: 'Ada', tags }))).id;
    const full = Array.from({ length: 100 }, (_, index) => String(index));
    const ids = [await create(api), await create(api, full), await create(neighbour)].join();
    await create(api);
    expect(await dataOf(bulk({ op: 'update', filters: { ids }, data: { add_tags: ['vip'] } }))).toMatchObject({
      matched: 2,
      failed: 1,
      first_error: { message: expect.stringContaining('at most 100 tags') },
    });
    expect([(await stats()).by_tag.vip, await neighbour.all('/v1/leads', { tag: 'vip' })]).toEqual([1, []]);
  });

  it('deletes every lead only when told "all", and by a key that may read', async () => {
    await api.post('/v1/leads', { name: 'Ada' });
    for (const filters of [undefined, {}, { search: ' ' }, { search: '\u200b' }])
      await bulk({ op: 'delete', filters }).expect(400);
    for (const filters of [{ ids: '' }, { tag: '' }, { email: '' }]) await bulk({ op: 'delete', filters }).expect(200);
    await bulk({ op: 'update', filters: 'all' }).expect(400);
    await bulk({ op: 'delete', filters: { status: 'Lost' } }).expect(400, /filters.status: Must be one of/);
    const { secret } = await dataOf(api.post('/v1/keys', { name: 'Writer', scopes: ['leads:write'] }));
    await api.withKey(secret).post('/v1/leads/bulk', { op: 'delete', filters: 'all' }).expect(403);
    expect((await stats()).total).toBe(1);
    await bulk({ op: 'delete', filters: 'all' }).expect(200);
    expect((await stats()).total).toBe(0);
  });
});
