import { dataOf, inBothModes, NO_LIMITS, times, useServer } from '@ropeline/testing';

inBothModes('waitlists and subscribers', (mode) => {
  const running = useServer(mode, { plans: NO_LIMITS });
  let api, waitlist, base;
  beforeEach(async () => {
    api = await running.server.workspace();
    waitlist = await dataOf(api.post('/v1/waitlists', { name: 'Launch' }).expect(201));
    base = `/v1/waitlist/${waitlist.key}`;
  });
  const signUp = (email, rest) => dataOf(api.post(`${base}/sign-up`, { email, ...rest }));

  it('manages a waitlist', async () => {
    const path = `/v1/waitlists/${waitlist.key}`;
    expect(waitlist).toMatchObject({
      signup_points: 50,
      referral_points: 30,
      form_enabled: false,
      allowed_origins: [],
      landing_url: null,
    });
    expect(await dataOf(api.patch(path, waitlist))).toEqual(waitlist);
    await api.patch(path, { redirect_url: 'javascript:alert(1)' }).expect(400);

    const changed = await dataOf(
      api.patch(path, {
        signup_points: 5,
        allowed_origins: ['https://Example.com/page'],
        landing_url: 'https://example.com/?a=1#top',
      }),
    );
    expect(changed).toMatchObject({ name: 'Launch', signup_points: 5, allowed_origins: ['https://example.com'] });
    expect(await api.all('/v1/waitlists')).toEqual([changed]);
    const ada = await signUp('ada@example.com');
    expect(ada).toMatchObject({ points: 5, referral_url: `https://example.com/?a=1&ref=${ada.referral_code}#top` });

    await api.delete(path).expect(200);
    await api.get(`${base}/subscribers`).expect(404);
  });

  it('signs someone up, and a repeat changes nothing', async () => {
    const { body } = await api
      .post(`${base}/sign-up`, {
        email: ' Ada@Example.com',
        name: 'Ada',
        metadata: { referring_domain: 'https://www.Example.org/post' },
      })
      .expect(201);
    expect(body.data).toMatchObject({
      email: 'ada@example.com',
      status: 'waiting',
      position: 1,
      points: 50,
      referring_domain: 'example.org',
      is_new_sign_up: true,
    });
    expect(body.data.referral_url).toBe(`${api.url}/s/${waitlist.key}?ref=${body.data.referral_code}`);
    await api
      .post(`${base}/sign-up`, { email: 'ADA@example.com', name: 'Other' })
      .expect(200, { success: true, data: { ...body.data, is_new_sign_up: false } });
  });

  it('gives parallel sign-ups the positions 1 to N, and parallel repeats one row', async () => {
    const signUps = await times(60, (index) => signUp(`fan${index % 40}@example.com`));
    const positions = signUps.filter(({ is_new_sign_up }) => is_new_sign_up).map(({ position }) => position);
    expect(positions.sort((a, b) => a - b)).toEqual(Array.from({ length: 40 }, (_, index) => index + 1));
  });

  it('finds a subscriber by id, or by email however it is written', async () => {
    const { id } = await signUp('a.da+news@example.co.uk');
    for (const who of [id, 'a.da+news@example.co.uk', 'A.Da%2Bnews%40Example.co.uk']) {
      expect(await dataOf(api.get(`${base}/subscribers/${who}`))).toMatchObject({ id, position: 1 });
    }
    await api.get(`${base}/subscribers/ada@example.co.uk`).expect(404);
  });

  it('moves people as points, statuses and deletions say', async () => {
    for (const name of ['a', 'b', 'c', 'd']) await signUp(`${name}@example.com`);
    const path = (name) => `${base}/subscribers/${name}@example.com`;
    expect(await dataOf(api.patch(path('d'), { points: 51 }))).toMatchObject({ position: 1 });
    expect(await dataOf(api.put(path('a'), { status: 'unsubscribed' }))).toMatchObject({ position: null });
    await api.delete(path('b')).expect(200);
    const line = await api.all(`${base}/subscribers`, { sort_by: 'position', limit: 1 });
    expect(line.map(({ email, position }) => [email[0], position])).toEqual([
      ['d', 1],
      ['c', 2],
      ['a', null],
    ]);
    expect(await dataOf(api.put(path('c'), line[1]))).toEqual(line[1]);
  });

  it('gives each subscriber once in every sort, and filters them', async () => {
    await times(12, (index) => signUp(`fan${index}@example.com`, { name: index % 3 ? null : '100% Fan' }));
    await api.patch(`${base}/subscribers/fan5@example.com`, { points: 99, status: 'invited' }).expect(200);
    const emails = async (query) =>
      (await api.all(`${base}/subscribers`, { limit: 5, ...query })).map(({ email }) => email);
    for (const sort_by of ['date', 'position', 'points', 'referral_count', 'email']) {
      const ascending = await emails({ sort_by, sort_dir: 'asc' });
      expect(new Set(ascending).size).toBe(12);
      expect(await emails({ sort_by, sort_dir: 'desc' })).toEqual(ascending.reverse());
    }
    expect((await emails({ sort_by: 'points' }))[0]).toBe('fan5@example.com');
    expect(await emails({ status: 'invited' })).toEqual(['fan5@example.com']);
    expect(await emails({ search: '0% f' })).toHaveLength(4);
  });
});
