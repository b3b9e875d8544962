import { dataOf, inBothModes, NO_LIMITS, times, useServer } from '@ropeline/testing';

const ADA = {
  name: 'Ada Lovelace',
  email: 'ada@example.com',
  phone: '+44 20 7946 0000',
  company: 'Analytical Engines',
  source: 'website',
  status: 'qualified',
  tags: ['vip', 'uk'],
  metadata: { seats: 3, plan: 'pro' },
  external_id: 'crm-1',
  created_at: '2020-05-01T10:00:00.123Z',
};

inBothModes('leads', (mode) => {
  const running = useServer(mode, { plans: NO_LIMITS });
  let api;
  beforeEach(async () => (api = await running.server.workspace()));
  const create = (lead) => dataOf(api.post('/v1/leads', lead).expect(201));

  it('creates, reads, lists and deletes a lead', async () => {
    const lead = await create({ ...ADA, email: ' Ada@Example.COM ' });
    expect(lead).toEqual({ ...ADA, id: expect.stringMatching(/^lead_/), updated_at: expect.stringMatching(/Z$/) });
    await api.get(`/v1/leads/${lead.id}`).expect(200, { success: true, data: lead });
    await api
      .get('/v1/leads')
      .expect(200, { success: true, data: [lead], pagination: { limit: 20, has_more: false, next_cursor: null } });
    await api.delete(`/v1/leads/${lead.id}`).expect(200, { success: true, data: lead });
    await api.get(`/v1/leads/${lead.id}`).expect(404);
    await api.delete(`/v1/leads/${lead.id}`).expect(404);
  });

  it('needs one of name, email and phone, at every moment', async () => {
    await api.post('/v1/leads', { company: 'Acme', name: ' ' }).expect(400);
    await api.post('/v1/leads', { email: 'not an address' }).expect(400);
    const lead = await create({ phone: '1', email: '' });
    expect(lead).toMatchObject({ name: null, email: null, status: 'new', tags: [], metadata: {} });
    await api.patch(`/v1/leads/${lead.id}`, { phone: null }).expect(400);
  });

  it.each(['patch', 'put'])('updates in part with %s', async (method) => {
    const { id } = await create(ADA);
    const updated = await dataOf(
      api[method](`/v1/leads/${id}`, { company: null, tags: null, metadata: { seats: 4, plan: null, new: true } }),
    );
    expect(updated).toMatchObject({ ...ADA, company: null, tags: [], metadata: expect.anything() });
    expect(updated.metadata).toEqual({ seats: 4, new: true });
    expect(await dataOf(api.get(`/v1/leads/${id}`))).toEqual(updated);
  });

  it('changes nothing when what was read is sent back', async () => {
    const lead = await create({ ...ADA, metadata: { kept: null, nested: { b: 1, a: [2] } } });
    expect(
      await dataOf(api.put(`/v1/leads/${lead.id}`, { ...lead, id: 'lead_other', created_at: '1999-01-01' })),
    ).toEqual(lead);
  });

  it('holds merged metadata to its limit', async () => {
    const { id } = await create({ name: 'Ada', metadata: { a: 'x'.repeat(10_000) } });
    await api.patch(`/v1/leads/${id}`, { metadata: { b: 'x'.repeat(10_000) } }).expect(400);
  });

  it('names the holder of a duplicate email or external id, and says not to retry', async () => {
    const { id } = await create(ADA);
    const other = await create({ name: 'Other' });
    for (const clash of [{ email: 'ADA@example.com' }, { name: 'X', external_id: 'crm-1' }]) {
      for (const request of [api.post('/v1/leads', clash), api.patch(`/v1/leads/${other.id}`, clash)]) {
        const { body } = await request.expect(409).expect('X-Should-Retry', 'false');
        expect(body).toMatchObject({ code: 'DUPLICATE_LEAD', details: { id } });
      }
    }
  });

  it('fails only the bad requests among concurrent ones, and loses no concurrent update', async () => {
    const replies = await times(40, (index) => api.post('/v1/leads', { email: `lead${index % 20}@example.com` }));
    expect(replies.map(({ status }) => status).sort()).toEqual([...Array(20).fill(201), ...Array(20).fill(409)]);

    const { id } = await create({ name: 'Shared' });
    await times(30, (index) => api.patch(`/v1/leads/${id}`, { metadata: { [index]: true } }).expect(200));
    expect(Object.keys((await dataOf(api.get(`/v1/leads/${id}`))).metadata)).toHaveLength(30);
  });

  it('upserts on the external id, or else on an email that has no other', async () => {
    const upsert = (lead) => api.post('/v1/leads/upsert', lead);
    const { id } = await dataOf(upsert({ email: 'ada@example.com' }).expect(201));
    expect(await dataOf(upsert({ email: 'ADA@example.com', external_id: 'a' }).expect(200))).toMatchObject({
      id,
      external_id: 'a',
    });
    expect(await dataOf(upsert({ email: 'new@example.com', external_id: 'a' }).expect(200))).toMatchObject({
      id,
      email: 'new@example.com',
    });
    expect(await dataOf(upsert({ email: 'new@example.com', name: 'Ada' }).expect(200))).toMatchObject({
      id,
      external_id: 'a',
    });
    await upsert({ email: 'new@example.com', external_id: 'b' }).expect(409);
    await upsert({ email: 'other@example.com', external_id: 'b' }).expect(201);
    await upsert({ email: 'new@example.com', external_id: 'b' }).expect(409);
    await upsert({ name: 'Nothing to match on' }).expect(400);
  });
});
