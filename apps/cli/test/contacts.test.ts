// What leads and subscribers have in common, on one server for each mode.
import {
  dataOf,
  eventually,
  inBothModes,
  NO_LIMITS,
  Receiver,
  ropeline,
  scratchFolder,
  sql,
  times,
  useServer,
} from '@ropeline/testing';
import fc from 'fast-check';

const NFD = (text) => text.normalize('NFD');

inBothModes('contacts', (mode) => {
  const running = useServer(mode, { plans: NO_LIMITS, env: { ROPELINE_WEBHOOK_ALLOW_HOSTS: '127.0.0.1' } });
  let api, waitlist, line;

  const createWaitlist = async (client = api) =>
    (await dataOf(client.post('/v1/waitlists', { name: 'Beta', form_enabled: true }))).key;
  const leadBatch = async (...operations) => (await dataOf(api.post('/v1/batches/leads', { operations }))).results;

  beforeEach(async () => {
    api = await running.server.workspace();
    waitlist = await createWaitlist();
    line = `/v1/waitlist/${waitlist}`;
  });

  describe('search', () => {
    const PEOPLE = [
      { email: 'a@example.com', name: 'Álvaro Núñez', phone: '+44 (20) 7946-0958' },
      { email: 'b@example.com', name: NFD('Zoë O’Brien'), phone: '06.12.34.56.78' },
      { email: 'mj@daily-bugle.example', name: 'Mary Jane Watson' },
      { email: 'c@example.com', name: 'Łukasz Weiß' },
      { email: 'd@example.com', name: 'ΟΔΥΣΣΕΎΣ Иванов' },
      { email: 'e@münchen.example', name: '山田太郎' },
      { email: 'f@example.com', name: 'Studio 54 since 1977' },
      { email: 'g@example.com', name: 'أحمد', phone: '٠٩٨ ٧٦٥' },
    ];
    const QUERIES = [
      [
        'alvaro',
        'ÁLVARO',
        NFD('núñez'),
        'nunez alv',
        '79460958',
        '+44 20 7946 0958',
        '(20) 7946 - 0958',
        '946',
        'al',
        'nu',
      ],
      ['zoe', "o'brien", 'o`brien', 'Oʼbrien zoë', '06 12 34 56 78', '3456', 'z', 'br'],
      [
        'Watson Mary',
        ' mary   watson ',
        'atso',
        'mj@daily',
        'daily–bugle',
        'bu',
        'jane bugle.example',
        'Watson, Mary <mj@daily-bugle.example>',
      ],
      ['lukasz', 'WEISS', 'weiß łuk'],
      ['οδυσσευς', 'οδυσ', 'ИВАНОВ', 'ив'],
      ['太郎', '田', 'munchen', 'e@xn--mnchen-3ya.example'],
      ['1977 54', '54'],
      ['احمد', '098765'],
    ];

    it('finds every word in any order, whatever the case, accents, apostrophe or spacing of digits', async () => {
      for (const person of PEOPLE)
        await Promise.all([dataOf(api.post('/v1/leads', person)), dataOf(api.post(`${line}/sign-up`, person))]);
      for (const path of ['/v1/leads', `${line}/subscribers`]) {
        const found = async (search) => [search, (await api.all(path, { search })).map(({ email }) => email)];
        for (const [index, queries] of QUERIES.entries())
          expect(await Promise.all(queries.map(found))).toEqual(queries.map((query) => [query, [PEOPLE[index].email]]));
        for (const query of ['mary alvaro', 'watsonmj', '---', '7946 1111'])
          expect(await found(query)).toEqual([query, []]);
      }
    });

    it('follows an edit, and takes an empty filter for none', async () => {
      const { id } = await dataOf(api.post('/v1/leads', { name: 'Ada', company: 'Über' }));
      await dataOf(api.patch(`/v1/leads/${id}`, { name: 'Émilie' }));
      await dataOf(api.post(`${line}/sign-up`, { email: 'a@example.com' }));
      expect(await api.all('/v1/leads', { search: 'uber emilie' })).toHaveLength(1);
      expect(await api.all('/v1/leads', { search: 'ada' })).toEqual([]);
      expect(
        await dataOf(api.get('/v1/leads?search=&status=&source=&tag=&email=+&external_id=&updated_since=')),
      ).toHaveLength(1);
      expect(await dataOf(api.get(`${line}/subscribers?search=&status=`))).toHaveLength(1);
    });

    it('finds a lead by any of its own words', async () => {
      const names = fc.sample(fc.string({ unit: 'grapheme', minLength: 1, maxLength: 12 }), { seed: 3, numRuns: 60 });
      const results = await leadBatch(...names.map((name) => ({ op: 'create', data: { name, phone: '1' } })));
      for (const { id, name } of results.map(({ data }) => data).filter(({ name }) => name)) {
        const found = await api.all('/v1/leads', { search: name.split(' ').reverse().join(' ') });
        expect([name, found.some((lead) => lead.id === id)]).toEqual([name, true]);
      }
    });
  });

  it('counts numbered pages as it lists them', async () => {
    const tags = fc.subarray(['a', 'b']);
    const data = fc.record({
      name: fc.constant('Ada'),
      status: fc.constantFrom('new', 'lost'),
      source: fc.constantFrom('web', null),
      tags,
    });
    const external_id = fc.constantFrom(...'12345678');
    const operation = fc.oneof(
      fc.record({ op: fc.constant('upsert'), external_id, data }),
      fc.record({ op: fc.constant('update'), external_id, data: fc.record({ add_tags: tags, remove_tags: tags }) }),
      fc.record({ op: fc.constant('delete'), external_id }),
    );
    for (const operations of fc.sample(fc.array(operation, { minLength: 12 }), { seed: 1, numRuns: 6 }))
      await leadBatch(...operations);
    await times(5, (index) => dataOf(api.post(`${line}/sign-up`, { email: `${index}@example.com` })));
    await dataOf(api.post(`${line}/invite`, { count: 2 }));
    await dataOf(api.delete(`${line}/subscribers/0@example.com`));

    const queries = [
      ...[
        {},
        { status: 'new' },
        { source: 'web' },
        { status: 'lost', source: 'web' },
        { tag: 'a' },
        { tag: 'b', status: 'new' },
      ].map((query) => ['/v1/leads', query]),
      ...[{}, { status: 'waiting' }, { status: 'invited' }, { search: '3' }].map((query) => [
        `${line}/subscribers`,
        query,
      ]),
    ];
    for (const [path, query] of queries) {
      const { body } = await api.get(path).query({ ...query, page: 1 });
      expect([query, body.pagination.total]).toEqual([query, (await api.all(path, query)).length]);
    }
  });

  describe('conditional writes', () => {
    it.each(['lead', 'subscriber', 'waitlist', 'workspace'])('never overwrite a newer edit of a %s', async (kind) => {
      const [client, path] = await {
        lead: async () => [api, `/v1/leads/${(await dataOf(api.post('/v1/leads', { name: 'Ada' }))).id}`],
        subscriber: async () => [
          api,
          `${line}/subscribers/${(await dataOf(api.post(`${line}/sign-up`, { email: 'a@example.com' }))).id}`,
        ],
        waitlist: async () => [api, `/v1/waitlists/${waitlist}`],
        workspace: async () => [running.server.operator, `/v1/admin/workspaces/${api.id}`],
      }[kind]();
      const read = (await client.get(path).expect(200)).get('ETag');
      const replies = await times(6, (index) => client.patch(path, { name: `Name ${index}` }).set('If-Match', read));
      const [won, ...lost] = replies.toSorted((a, b) => a.status - b.status);
      expect(lost.map(({ status, body }) => `${status} ${body.code}`)).toEqual(
        Array(5).fill('412 PRECONDITION_FAILED'),
      );

      const current = won.get('ETag');
      const { name } = won.body.data;
      await client.put(path, { name: 'Stale' }).set('If-Match', read).expect(412);
      await client.delete(path).set('If-Match', read).expect(412);
      expect(await dataOf(client.get(path).expect('ETag', current))).toMatchObject({ name });
      for (const header of ['*', `W/${current}`, `${read}, ${current}`, current.slice(1, -1)])
        await client.patch(path, { name }).set('If-Match', header).expect(200).expect('ETag', current);
      await client.delete(path).set('If-Match', current).expect(200);
    });

    it('work in upserts and batches, and tell apart edits that share a transaction', async () => {
      const lead = { external_id: 'x', name: 'Ada' };
      await api.post('/v1/leads/upsert', lead).set('If-Match', '*').expect(412);
      const created = await api.post('/v1/leads/upsert', lead).expect(201);
      const update = (name) => ({ op: 'update', external_id: 'x', if_match: created.get('ETag'), data: { name } });
      expect((await leadBatch(update('First'), update('Second'))).map(({ status }) => status)).toEqual([200, 412]);

      const edits = await times(20, (index) => api.patch(`/v1/leads/${created.body.data.id}`, { name: `${index}` }));
      expect(new Set(edits.map((reply) => reply.get('ETag'))).size).toBe(20);
    });

    it("hold while only a subscriber's position moves", async () => {
      await dataOf(api.post(`${line}/sign-up`, { email: 'first@example.com' }));
      const etag = (await api.post(`${line}/sign-up`, { email: 'a@example.com' })).get('ETag');
      await dataOf(api.post(`${line}/invite`, { count: 1 }));
      const operations = [1, 2].map((points) => ({
        op: 'update',
        email: 'a@example.com',
        if_match: etag,
        data: { points },
      }));
      const { results } = await dataOf(api.post('/v1/batches/subscribers', { waitlist, operations }));
      expect(results.map(({ status }) => status)).toEqual([200, 412]);
    });
  });

  it('adds and removes tags without losing those of other writers', async () => {
    const { id } = await dataOf(api.post('/v1/leads', { name: 'Ada', tags: ['vip', 'old'] }));
    await times(8, (index) =>
      dataOf(api.patch(`/v1/leads/${id}`, { add_tags: [`t${index % 4}`], remove_tags: ['old'] })),
    );
    expect((await dataOf(api.get(`/v1/leads/${id}`))).tags.sort()).toEqual(['t0', 't1', 't2', 't3', 'vip']);
    const [{ error }] = await leadBatch({
      op: 'update',
      id,
      data: { add_tags: Array.from({ length: 96 }, (_, index) => `${index}`) },
    });
    expect(error.message).toBe('add_tags: A lead may have at most 100 tags');
  });

  it("gives a deleted lead's external id in the changes feed", async () => {
    const { id } = await dataOf(api.post('/v1/leads', { name: 'Ada', external_id: 'crm-7' }));
    await dataOf(api.delete(`/v1/leads/${id}`));
    expect(await dataOf(api.get('/v1/leads/changes'))).toEqual([{ id, external_id: 'crm-7', deleted: true }]);
  });

  it('takes every spelling of an address for one record', async () => {
    const email = 'josé@münchen.example';
    const spellings = [NFD(email), 'JOSÉ@xn--mnchen-3ya.example', `${email}\u200b\u200d`, email];
    const statuses = [];
    for (const spelling of spellings) {
      statuses.push(
        (await api.post('/v1/leads', { email: spelling })).status,
        (await api.post(`${line}/sign-up`, { email: spelling })).status,
      );
      await running.server.anonymous.post(`/s/${waitlist}`, { email: spelling }).expect(200);
      expect(await api.all('/v1/leads', { email: spelling })).toMatchObject([{ email }]);
      expect(await dataOf(api.get(`${line}/subscribers/${encodeURIComponent(spelling)}`))).toMatchObject({ email });
    }
    expect(statuses).toEqual([201, 201, 409, 200, 409, 200, 409, 200]);
  });

  it.each(['\u0001ada@example.com', 'ada@exam\u001bple.com', 'ada\u007f@example.com', 'ada@example.com\u0085'])(
    'refuses an address with a control character: %j',
    async (email) => {
      for (const path of ['/v1/leads', `${line}/sign-up`, '/v1/members', '/v1/suppressions']) {
        const { body } = await api.post(path, { email }).expect(400);
        expect(body.details.fields).toMatchObject([{ path: 'email', message: 'Must be an email address' }]);
      }
      await running.server.anonymous.post(`/s/${waitlist}`, { email }).expect(400);
      const file = `name,email\nAda,${email}\nGrace,grace@example.com`;
      expect(await dataOf(api.upload('/v1/leads/import', file))).toMatchObject({ created: 1, failed: 1 });
    },
  );

  if (mode === 'postgres') {
    it('still finds, changes and erases a stored address that has a control character', async () => {
      const email = 'old\u0001@example.com';
      const lead = await dataOf(api.post('/v1/leads', { email: 'old@example.com' }));
      const subscriber = await dataOf(api.post(`${line}/sign-up`, { email: 'old@example.com' }));
      for (const [table, { id }] of Object.entries({ leads: lead, subscribers: subscriber }))
        await sql(running.installation.env.DATABASE_URL, `UPDATE ${table} SET email = '${email}' WHERE id = '${id}'`);

      for (const path of [`/v1/leads/${lead.id}`, `${line}/subscribers/${encodeURIComponent(email)}`])
        expect(await dataOf(api.patch(path, { name: 'Ada' }))).toMatchObject({ email, name: 'Ada' });
      for (const path of ['/v1/leads', '/v1/subscribers'])
        expect(await api.all(path, { email })).toMatchObject([{ email }]);
      for (const path of ['/v1/mails', '/v1/suppressions']) await api.get(path).query({ email }).expect(200);
      for (const path of ['/v1/leads/person', '/v1/subscribers/person'])
        expect(await dataOf(api.delete(path).query({ email }))).toEqual({ deleted: 1 });
    });
  }

  it('keeps a number exactly, or refuses it', async () => {
    const lead = (number) => `{"name": "Ada", "metadata": {"text": "a\\", 1546130668394913822", "id": ${number}}}`;
    for (const number of ['9007199254740991', '1546130668394913800', '0.30000000000000004', '-1.5e+300'])
      expect((await api.post('/v1/leads', lead(number)).expect(201)).text).toContain(
        `"a\\", 1546130668394913822","id":${number}}`,
      );
    for (const number of ['1546130668394913822', '-9007199254740993.0', '1e-400', '[0.1234567890123456789]'])
      expect((await api.post('/v1/leads', lead(number)).expect(400)).body.message).toMatch(
        /^metadata: .* send it as a string/,
      );

    const operations = ['1', '1546130668394913822'].map((number) => `{"op": "create", "data": ${lead(number)}}`);
    const { results } = await dataOf(api.post('/v1/batches/leads', `{"operations": [${operations}]}`));
    expect(results.map(({ status }) => status)).toEqual([201, 400]);
  });

  it("keeps only a hash of a client's address, on every path", async () => {
    const metadata = { client_ip: '192.0.2.7', kept: 1 };
    const { referral_code: referred_by } = await dataOf(
      api.post(`${line}/sign-up`, { email: 'a@example.com', metadata }),
    );
    const operations = [
      { op: 'sign_up', data: { email: 'b@example.com', metadata: { ...metadata, referred_by } } },
      { op: 'update', email: 'a@example.com', data: { metadata } },
    ];
    const { results } = await dataOf(api.post('/v1/batches/subscribers', { waitlist, operations }));
    expect(results[0].data.referral_withheld).toBe('same_address');
    await running.server.anonymous.post(`/s/${waitlist}`, { email: 'c@example.com', ...metadata }).expect(201);
    await dataOf(api.upload(`${line}/subscribers/import`, 'email,client_ip,kept\nd@example.com,192.0.2.7,1'));
    const { text } = await api.get(`${line}/subscribers/export`).expect(200);
    expect([text.match(/kept/g).length, text.includes('192.0.2')]).toEqual([4, false]);
  });

  it('reads a form in the charset that it states, and otherwise asks', async () => {
    const post = (body, type) => running.server.anonymous.post(`/s/${waitlist}`).set('Content-Type', type).send(body);
    const form = 'application/x-www-form-urlencoded';
    const multipart = Buffer.from(
      '--LINE\r\nContent-Disposition: form-data; name="email"\r\n\r\nb@example.com\r\n--LINE\r\nContent-Disposition: form-data; name="name"\r\n\r\nJos\xe9\r\n--LINE--\r\n',
      'latin1',
    );
    expect((await post('email=a@example.com&name=Jos%E9', form).expect(400)).text).toMatch(/name: .*UTF-8/);
    await post(multipart, 'multipart/form-data; boundary=LINE').expect(400);
    await post('email=a@example.com', `${form}; charset=klingon`).expect(415);
    await post('email=a@example.com&name=%A3ukasz+K%2B', `${form}; charset=windows-1250`).expect(303);
    await post(multipart, 'multipart/form-data; boundary=LINE; charset=iso-8859-1').expect(303);
    expect((await api.all(`${line}/subscribers`, { sort_by: 'email' })).map(({ name }) => name)).toEqual([
      'Łukasz K+',
      'José',
    ]);
  });

  describe('one person', () => {
    const email = 'ada@example.com';
    const person = (...args) =>
      ropeline(['person', ...args, '--url', api.url], {
        ROPELINE_API_KEY: api.secret,
        ROPELINE_DATA_DIR: scratchFolder(),
      }).succeeded();
    let receiver, webhook;
    const payloads = async () =>
      (await api.all(`/v1/webhooks/${webhook.id}/deliveries`)).map(({ payload }) => payload).filter(Boolean);

    beforeEach(async () => {
      receiver = await Receiver.start();
      receiver.answer = (response) => response.writeHead(500).end();
      webhook = await dataOf(api.post('/v1/webhooks', { url: receiver.url }));
    });
    afterEach(() => receiver.stop());

    it('is exported and erased with all that is queued or stored about them, and nobody else is', async () => {
      const [second, stranger] = [await createWaitlist(), await running.server.workspace()];
      await dataOf(stranger.post(`/v1/waitlist/${await createWaitlist(stranger)}/sign-up`, { email }));
      const create = (address) =>
        api
          .post('/v1/leads', { email: address, name: address === email ? 'Lovelace' : 'Other', external_id: address })
          .set('Idempotency-Key', address);
      const [{ id }] = [await dataOf(create(email)), await dataOf(create(`n${email}`))];
      const note = () => api.post(`/v1/leads/${id}/notes`, { text: 'Lovelace called' }).set('Idempotency-Key', 'note');
      await dataOf(note());
      for (const key of [waitlist, second])
        await dataOf(api.post(`/v1/waitlist/${key}/sign-up`, { email, name: 'Lovelace' }));
      await dataOf(api.post(`${line}/sign-up`, { email: 'grace@example.com' }));

      expect(
        (await api.all('/v1/subscribers', { email: 'ADA@example.com', limit: 1 })).map((row) => [
          row.waitlist,
          row.position,
        ]),
      ).toEqual([
        [second, 1],
        [waitlist, 1],
      ]);
      expect(JSON.parse(await person('export', email))).toMatchObject({
        as_lead: {
          leads: [{ id }],
          activity: [{ text: 'Lovelace called' }],
          webhook_events: [{ type: 'lead.created' }],
          is_complete: true,
        },
        as_subscriber: { subscribers: [{ waitlist: second }, { waitlist }], webhook_events: [{}, {}] },
      });

      expect(await person('erase', email)).toContain('Leads: 1. Places on waitlists: 2.');
      const left = await payloads();
      expect(left.map((payload) => JSON.parse(payload).type).sort()).toEqual([
        'lead.created',
        'lead.deleted',
        'subscriber.created',
        'subscriber.deleted',
        'subscriber.deleted',
      ]);
      expect(left.join() + JSON.stringify(await api.all('/v1/leads/changes'))).not.toMatch(/Lovelace|"ada@/);
      for (const repeat of [create(email), note()]) expect((await repeat.expect(410)).body.code).toBe('REPLY_ERASED');
      await create(`n${email}`).expect(201).expect('Idempotent-Replayed', 'true');
      expect(await api.all(`${line}/subscribers`)).toMatchObject([{ email: 'grace@example.com', position: 1 }]);
      expect(await stranger.all('/v1/subscribers', { email })).toHaveLength(1);
      await eventually(() =>
        expect(receiver.events).toContainEqual(
          expect.objectContaining({ type: 'lead.deleted', data: expect.objectContaining({ id, email: null }) }),
        ),
      );
    });

    it("is erased from a lead's past, apart from whoever has the lead now", async () => {
      const { id } = await dataOf(api.post('/v1/leads', { email, name: 'Lovelace' }));
      await dataOf(api.patch(`/v1/leads/${id}`, { email: 'grace@example.com', name: 'Hopper' }));
      await dataOf(api.post('/v1/leads', { email, external_id: `form:${email}` }));
      expect((await api.get('/v1/leads/person').query({ email }).expect(200)).text).not.toContain('Hopper');
      await dataOf(api.delete('/v1/leads/person').query({ email }));
      const left = (await payloads()).join() + JSON.stringify(await api.all('/v1/leads/changes'));
      expect([left.includes(email), left.includes('lead.updated')]).toEqual([false, true]);
    });

    it('is exported and erased from the rows that failed in an import, and from its reply', async () => {
      const rows = [
        `${email},${'x'.repeat(300)}`,
        `${email} or call,Lovelace`,
        `n${email} or call,Other`,
        'grace@example.com,Grace',
      ];
      const send = () =>
        api.upload('/v1/leads/import', ['email,name', ...rows].join('\n')).set('Idempotency-Key', 'import');
      const { id, failed } = await dataOf(send());
      expect(failed).toBe(3);
      expect((await dataOf(api.get('/v1/leads/person').query({ email }))).failed_import_rows).toHaveLength(2);

      await dataOf(api.delete('/v1/leads/person').query({ email }));
      expect(await dataOf(api.get(`/v1/imports/${id}`))).toMatchObject({ failed_rows_kept: 1 });
      const { text } = await api.get(`/v1/imports/${id}/failed-rows`);
      expect([text.includes('Other'), /\bada@/.test(text + (await payloads()).join())]).toEqual([true, false]);
      await send().expect(410);
    });

    it('is erased from what an earlier deletion left', async () => {
      const { id } = await dataOf(api.post('/v1/leads', { name: 'Lovelace' }));
      await dataOf(api.patch(`/v1/leads/${id}`, { email }));
      await dataOf(api.post(`${line}/sign-up`, { email, name: 'Lovelace' }));
      await dataOf(api.delete(`/v1/leads/${id}`));
      await dataOf(api.delete(`/v1/waitlists/${waitlist}`));
      expect(await payloads()).toHaveLength(4);

      for (const path of ['/v1/leads/person', '/v1/subscribers/person'])
        expect(await dataOf(api.delete(path).query({ email }))).toEqual({ deleted: 0 });
      expect((await payloads()).map((payload) => JSON.parse(payload))).toMatchObject([
        { type: 'lead.deleted', data: { id, name: null, email: null } },
      ]);
    });
  });
});
