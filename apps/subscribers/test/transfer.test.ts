import { dataOf, inBothModes, NO_LIMITS, useServer } from '@ropeline/testing';

inBothModes('moving a waitlist', (mode) => {
  const running = useServer(mode, { plans: NO_LIMITS });

  async function newList() {
    const api = await running.server.workspace();
    const base = `/v1/waitlist/${(await dataOf(api.post('/v1/waitlists', { name: 'Launch' }))).key}`;
    return {
      api,
      base,
      import: (file) => dataOf(api.upload(`${base}/subscribers/import`, file)),
      line: () => api.all(`${base}/subscribers`, { sort_by: 'position' }),
    };
  }

  it('keeps the join dates and points of a list from elsewhere, and so its order', async () => {
    const list = await newList();
    const file =
      'Email Address;Points;Signed up\nc@example.com;10;25.03.2026\nb@example.com;10;02.03.2026\na@example.com;1.200;30.03.2026\nd@example.com;10;25.03.2026\ne@example.com;lots;';
    expect(await list.import(file)).toMatchObject({
      created: 4,
      failed: 1,
      errors: [{ line: 6, message: expect.stringContaining('points') }],
    });
    expect(
      (await list.line()).map(({ email, points, joined_at }) => [email[0], points, joined_at.slice(5, 10)]),
    ).toEqual([
      ['a', 1_200, '03-30'],
      ['b', 10, '03-02'],
      ['c', 10, '03-25'],
      ['d', 10, '03-25'],
    ]);
    expect(await list.import(file)).toMatchObject({ unchanged: 4 });
  });

  it('never brings back someone who unsubscribed', async () => {
    const list = await newList();
    const members =
      'Email Address,First Name,Status,OPTIN_TIME\nada@example.com,Ada,subscribed,2026-01-02 03:04:05\nbob@example.com,Bob,,\n';
    await list.import(members);
    expect(
      await list.import(
        'Email Address,UNSUB_TIME\nADA@example.com,2026-02-01 00:00:00\ncy@example.com,2026-02-01 00:00:00',
      ),
    ).toMatchObject({ updated: 1, created: 1 });
    await list.import(members);
    await list.import('email,status\ndi@example.com,unsubscribed\ndi@example.com,waiting');
    await list.api.post(`${list.base}/sign-up`, { email: 'ada@example.com' }).expect(200);
    expect((await list.line()).filter(({ status }) => status === 'waiting')).toMatchObject([
      { name: 'Bob', position: 1 },
    ]);
  });

  it('comes back from an export whole, with no points added', async () => {
    const [from, to] = [await newList(), await newList()];
    const signUp = (email, rest) => dataOf(from.api.post(`${from.base}/sign-up`, { email, ...rest }));
    const { referral_code } = await signUp('ada@example.com', {
      name: '=Ada',
      phone: '+44 20',
      metadata: { referring_domain: 'example.org', a: [null] },
    });
    for (const email of ['bob@example.com', 'ada+2@example.com', 'cy@example.com'])
      await signUp(email, { metadata: { referred_by: referral_code } });
    await signUp('lost@example.com', { metadata: { referred_by: 'nobody' } });
    // One batch, so that they all join in the same millisecond.
    const operations = Array.from({ length: 30 }, (_, index) => ({
      op: 'sign_up',
      data: { email: `tie${(index * 7) % 30}@example.com` },
    }));
    await from.api.post('/v1/batches/subscribers', { waitlist: from.base.split('/').at(-1), operations }).expect(200);
    await from.api.patch(`${from.base}/subscribers/bob@example.com`, { status: 'invited', points: -5 });

    const { text: file } = await from.api.get(`${from.base}/subscribers/export`).expect(200);
    expect(await to.import(file)).toMatchObject({ created: 35 });
    const kept = async (list) =>
      (await list.line()).map(({ id, updated_at, referral_url, status_url, ...rest }) => rest);
    expect(await kept(to)).toEqual(await kept(from));
    expect([await to.import(file), await from.import(file)]).toMatchObject([{ unchanged: 35 }, { unchanged: 35 }]);
  });
});
