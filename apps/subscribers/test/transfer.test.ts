import { dataOf, inBothModes, NO_LIMITS, useServer } from '@ropeline/testing';
import { parse } from 'csv-parse/sync';

inBothModes('moving a waitlist', (mode) => {
  const running = useServer(mode, { plans: NO_LIMITS });

  async function newList() {
    const api = await running.server.workspace();
    const base = `/v1/waitlist/${(await dataOf(api.post('/v1/waitlists', { name: 'Launch' }))).key}`;
    return {
      api,
      base,
      import: (file, query) => dataOf(api.upload(`${base}/subscribers/import`, file, query)),
      line: () => api.all(`${base}/subscribers`, { sort_by: 'position' }),
    };
  }

  it('keeps the join dates and points of a list from elsewhere, and so its order', async () => {
    const list = await newList();
    const file =
      'Email Address;Points;Signed up\nc@example.com;10;25.03.2026\nb@example.com;10;02.03.2026\na@example.com;1.200;30.03.2026\nd@example.com;10;25.03.2026\ne@example.com;lots;';
    expect(await list.import(file, { add_points: 0 })).toMatchObject({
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
    expect(await list.import(file, { add_points: 0 })).toMatchObject({ unchanged: 4 });
  });

  it("lifts another tool's points alike, so that a newcomer joins behind, and says so", async () => {
    const list = await newList();
    const file = 'email,points\nc@example.com,0\na@example.com,40\nb@example.com,15';
    expect(await list.import(file, { dry_run: true })).toMatchObject({
      warnings: [{ column: 'points', message: expect.stringContaining('50 are added') }],
      sample: [{ record: { points: 50 } }, { record: { points: 90 } }, { record: { points: 65 } }],
    });
    await list.import(file);
    expect(await dataOf(list.api.post(`${list.base}/sign-up`, { email: 'new@example.com' }))).toMatchObject({
      position: 4,
    });
    expect(await list.import('email,points\na@example.com,40')).toMatchObject({ unchanged: 1 });
    expect(await list.import(file)).toMatchObject({ unchanged: 3 });
  });

  it.each([
    [
      'sorted by position',
      'Position,Email,Signed Up\n1,a@x.org,2026-03-01\n2,b@x.org,2026-01-01\n3,c@x.org,2026-02-01',
    ],
    ['in another order', 'Position,Email\n3,c@x.org\n1,a@x.org\n2,b@x.org'],
    ['that is shuffled', 'Position,Email,Points\n2,b@x.org,10\n3,c@x.org,5\n1,a@x.org,7'],
    ['whose points disagree', 'Position,Email,Points\n1,a@x.org,0\n2,b@x.org,5\n3,c@x.org,5'],
  ])('keeps the positions of a file %s', async (_, file) => {
    const list = await newList();
    await list.import(file);
    await list.api.post(`${list.base}/sign-up`, { email: 'd@x.org' }).expect(201);
    expect((await list.line()).map(({ email }) => email[0]).join('')).toBe('abcd');
    await list.api.patch(`${list.base}/subscribers/c@x.org`, { points: 500 }).expect(200);
    expect(await list.import(file)).toMatchObject({ unchanged: 3 });
  });

  it('knows who has left by a date or a no, and not by a placeholder', async () => {
    const list = await newList();
    await list.import(
      'Email,Unsubscribe Date,Subscribed\na@x.org,NULL,true\nb@x.org,2026-01-02,\nc@x.org,N/A,false\nd@x.org,-,',
    );
    expect((await list.line()).filter(({ position }) => position).map(({ email }) => email[0])).toEqual(['a', 'd']);
  });

  it('lets nobody join the line whose status says, or may say, that they had left', async () => {
    const list = await newList();
    const file = 'email,status\na@x.org,Spam\nb@x.org,Bounced\nc@x.org,REMOVED\nd@x.org,Weg\ne@x.org,Active';
    expect(await list.import(file)).toMatchObject({
      errors: [{ row: 5, column: 'status', value: 'Weg', message: expect.stringContaining('status_mapping') }],
    });
    expect(await list.import(file, { status_mapping: '{"weg":"unsubscribed"}' })).toMatchObject({ created: 1 });
    await list.import('email,Unsubscribed\nf@x.org,yes\ng@x.org,no');
    expect((await list.line()).filter(({ position }) => position).map(({ email }) => email[0])).toEqual(['e', 'g']);
  });

  it('leaves invitations alone when an older export comes back', async () => {
    const list = await newList();
    await list.import('a@example.com\nb@example.com');
    const { text: file } = await list.api.get(`${list.base}/subscribers/export`).expect(200);
    await list.api.post(`${list.base}/invite`, { count: 1 }).expect(200);
    expect(await list.import(file)).toMatchObject({ unchanged: 2 });
    expect((await list.line()).map(({ status }) => status)).toEqual(['waiting', 'invited']);
  });

  it('fills or skips those who are there, shows what it overwrites, and leaves a record', async () => {
    const list = await newList();
    await list.import('email,name\nada@example.com,Old');
    const file = 'email,name,phone\nAda <ada@example.com>,New,1\nada@example.com,Other,';
    expect(await list.import(file, { existing: 'skip' })).toMatchObject({ unchanged: 1, failed: 1 });
    expect(await list.import(file, { dry_run: true })).toMatchObject({ sample: [{ overwrites: { name: 'Old' } }] });
    const { id } = await list.import(file, { existing: 'fill' });
    expect(await list.line()).toMatchObject([{ name: 'Old', phone: '1' }]);
    expect((await list.api.all('/v1/imports', { waitlist: list.base.split('/').at(-1) }))[0]).toMatchObject({
      id,
      resource: 'subscribers',
      updated: 1,
      failed_rows_kept: 1,
    });
  });

  it("keeps no client's address with a failed row, and only the latest reason", async () => {
    const list = await newList();
    const { id } = await list.import('import_error,email,client_ip,city\nOld reason,nope,203.0.113.7,Bonn');
    const { text } = await list.api.get(`/v1/imports/${id}/failed-rows`).expect(200);
    expect(parse(text, { bom: true })).toEqual([
      ['import_error', 'email', 'city'],
      [expect.stringMatching(/^Row 2/), 'nope', 'Bonn'],
    ]);
  });

  it('foretells in a dry run what a referral far above does to a later row', async () => {
    const list = await newList();
    await list.import('email,referral_code\nhost@example.com,host');
    const file = `email,referred_by,points\nguest@example.com,host,\n${'bad\n'.repeat(200)}host@example.com,,80`;
    const counts = { created: 1, updated: 0, unchanged: 1 };
    expect([await list.import(file, { dry_run: true }), await list.import(file)]).toMatchObject([counts, counts]);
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
    const positions = (rows) => Object.fromEntries(rows.map(({ email, position }) => [email, String(position ?? '')]));
    expect(positions(parse(file, { bom: true, columns: true }))).toEqual(positions(await from.line()));
    expect(await to.import(file)).toMatchObject({ created: 35 });
    const kept = async (list) =>
      (await list.line()).map(({ id, etag, updated_at, referral_url, status_url, ...rest }) => rest);
    expect(await kept(to)).toEqual(await kept(from));
    expect([await to.import(file), await from.import(file)]).toMatchObject([{ unchanged: 35 }, { unchanged: 35 }]);
  });
});
