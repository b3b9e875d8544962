import { dataOf, eventually, inBothModes, sql, times, useServer } from '@ropeline/testing';

inBothModes('views and stats', (mode) => {
  const running = useServer(mode);
  let api, key, base;
  beforeEach(async () => {
    api = await running.server.workspace('enterprise');
    ({ key } = await dataOf(api.post('/v1/waitlists', { name: 'Launch' })));
    base = `/v1/waitlist/${key}`;
  });
  const view = (visitor_id, referring_domain, client = api) =>
    client.post(`${base}/log-view`, { visitor_id, metadata: { referring_domain } }).expect(200);
  const stats = () => dataOf(api.get(`${base}/stats`));

  it('starts at nothing', async () => {
    expect(await stats()).toEqual({
      subscribers: 0,
      waiting: 0,
      views: 0,
      unique_visitors: 0,
      conversion_rate: 0,
      by_day: [],
      by_referring_domain: [],
    });
  });

  it('counts views, visitors and conversion, by day and by domain', async () => {
    await api
      .post(`${base}/log-view`, {})
      .expect(200)
      .expect('RateLimit-Policy', /^"log-view"/);
    for (const [visitor, domain] of [
      ['a', 'news.example'],
      ['a', 'other.example'],
      ['b', 'https://www.News.example/x'],
      ['c'],
      ['d'],
    ])
      await view(visitor, domain);
    for (const name of ['ada', 'bob', 'cy'])
      await api.post(`${base}/sign-up`, {
        email: `${name}@example.com`,
        metadata: { referring_domain: name === 'ada' ? 'news.example' : null },
      });
    await api.delete(`${base}/subscribers/cy@example.com`);
    await api.post(`${base}/invite`, { count: 1 });

    const totals = { subscribers: 2, views: 6, unique_visitors: 4, conversion_rate: 0.5 };
    expect(await stats()).toEqual({
      ...totals,
      waiting: 1,
      by_day: [{ date: new Date().toISOString().slice(0, 10), ...totals }],
      by_referring_domain: [
        { referring_domain: null, subscribers: 1, views: 3, unique_visitors: 2, conversion_rate: 0.5 },
        { referring_domain: 'news.example', subscribers: 1, views: 2, unique_visitors: 2, conversion_rate: 0.5 },
        { referring_domain: 'other.example', subscribers: 0, views: 1, unique_visitors: 0, conversion_rate: 0 },
      ],
    });
  });

  it('leaves imports out of conversion, and gives none where views were missed', async () => {
    for (const visitor of ['a', 'b']) await view(visitor);
    await api.post(`${base}/sign-up`, { email: 'ada@example.com' });
    await api.upload(`${base}/subscribers/import`, 'email\na@example.com\nb@example.com\nc@example.com').expect(200);
    await api.delete(`${base}/subscribers/c@example.com`);
    const figures = { subscribers: 3, conversion_rate: 0.5 };
    expect(await stats()).toMatchObject({ ...figures, by_day: [figures], by_referring_domain: [figures] });
    for (const name of ['bob', 'cy']) await api.post(`${base}/sign-up`, { email: `${name}@example.com` });
    expect(await stats()).toMatchObject({ conversion_rate: null });
  });

  it('loses no concurrent view, and answers 404 once the waitlist is gone', async () => {
    const servers = [running.server, mode === 'postgres' ? await running.installation.serve() : running.server];
    await times(300, (index) => view(`v${index % 45}`, `d${index % 7}.example`, api.at(servers[index % 2])));
    expect(await stats()).toMatchObject({ views: 300, unique_visitors: 45 });
    await api.delete(`/v1/waitlists/${key}`).expect(200);
    await api.at(servers[1]).post(`${base}/log-view`, {}).expect(404);
  });

  if (mode !== 'postgres') return;
  const query = (text) => sql(running.installation.env.DATABASE_URL, text);

  it('counts a returning visitor on each day, and once in all', async () => {
    await view('a');
    await query(
      `UPDATE visitors SET first_day = first_day - 1, last_day = last_day - 1; UPDATE view_counts SET value = '2020-01-01' WHERE dimension = 'day'`,
    );
    await view('a');
    expect(await stats()).toMatchObject({
      unique_visitors: 1,
      by_day: [{ unique_visitors: 1 }, { unique_visitors: 1 }],
    });
  });

  it('keeps the 1,000 most viewed domains and those that sent a subscriber, and adds up the rest', async () => {
    const id = `(SELECT id FROM waitlists WHERE key = '${key}')`;
    await api.post(`${base}/sign-up`, { email: 'ada@example.com', metadata: { referring_domain: 'a.example' } });
    for (const domain of ['a.example', 'big.example', 'big.example', undefined]) await view(undefined, domain);
    await query(
      `SELECT log_views(array_agg(${id}), array_agg('v' || n), array_agg('junk' || n)) FROM generate_series(1, 3500) n`,
    );

    const tidier = await running.installation.serve(['subscribers']);
    const kept = `SELECT count(*)::int AS domains, sum(views)::int AS views, sum(visitors)::int AS visitors
      FROM view_counts WHERE waitlist_id = ${id} AND dimension = 'domain'`;
    await eventually(async () =>
      expect(await query(kept)).toEqual([{ domains: 1_003, views: 3_504, visitors: 3_500 }]),
    );
    await tidier.process.stop();
    expect((await stats()).by_referring_domain.slice(0, 4)).toMatchObject([
      { referring_domain: 'a.example', views: 1 },
      { referring_domain: 'other domains', views: 2_501 },
      { referring_domain: 'big.example', views: 2 },
      { referring_domain: null, views: 1 },
    ]);
  });

  it('keeps nothing of a deleted subscriber, and no visitor id in the clear', async () => {
    await view('visitor-secret');
    await api
      .post(`${base}/sign-up`, { email: 'private@example.com', name: 'Private Person' })
      .set('Idempotency-Key', 'once')
      .expect(201);
    const everything = async () => (await query(`SELECT schema_to_xml('public', true, false, '') AS xml`))[0].xml;
    expect(await everything()).toContain('private@');
    await api.delete(`${base}/subscribers/private@example.com`).expect(200);
    expect(await everything()).not.toMatch(/private@|Private Person|visitor-secret/);
  });
});
