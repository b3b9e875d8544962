import { request } from 'node:http';
import { text as readText } from 'node:stream/consumers';
import { dataOf, eventually, inBothModes, NO_LIMITS, sql, times, useServer } from '@ropeline/testing';
import iconv from 'iconv-lite';

const ROWS = [
  ['Name', 'Email', 'Phone', 'Company', 'Status', 'Created at', 'Job Title'],
  ['Zoë Müller', 'zoe@example.com', '+49 30 1234', 'Müller, Söhne; Co', 'Follow up', '2026-03-25', 'Head of\n“Sales”'],
  ['Bob', 'bob@example.com', '', '', '', '', ''],
];
const CLEAN = [
  {
    name: 'Zoë Müller',
    email: 'zoe@example.com',
    phone: '+49 30 1234',
    company: 'Müller, Söhne; Co',
    status: 'follow_up',
    created_at: '2026-03-25T00:00:00.000Z',
    metadata: { job_title: 'Head of\n“Sales”' },
  },
  { name: 'Bob', email: 'bob@example.com', phone: null, company: null, status: 'new' },
];

const csv = (rows, separator = ',') =>
  rows.map((row) => row.map((cell) => (/[\n,;]/.test(cell) ? `"${cell}"` : cell)).join(separator)).join('\n');
const numbered = (count) =>
  `email\n${Array.from({ length: count }, (_, index) => `lead${index}@example.com`).join('\n')}`;

inBothModes('importing leads', (mode) => {
  const running = useServer(mode, { plans: NO_LIMITS });
  let api;
  beforeEach(async () => (api = await running.server.workspace()));
  const upload = (file, query) => api.upload('/v1/leads/import', file, query);
  const leads = () => api.all('/v1/leads', { sort_dir: 'asc' });

  /** Imports it twice, since that must change nothing. */
  async function imported(file, query) {
    const summary = await dataOf(upload(file, query));
    const stored = await leads();
    expect(summary.rows).toBe(summary.created + summary.updated + summary.unchanged + summary.failed);
    expect(await dataOf(upload(file, query))).toMatchObject({ rows: summary.rows, created: 0, updated: 0 });
    expect(await leads()).toEqual(stored);
    return { ...summary, stored };
  }

  it.each([
    ['as it is', csv(ROWS)],
    ['with a byte-order mark and CRLF', `\ufeff${csv(ROWS).replaceAll('\n', '\r\n')}\r\n`],
    ['with old Mac line ends', csv(ROWS).replaceAll('\n', '\r')],
    ['in Windows-1252 with semicolons', iconv.encode(csv(ROWS, ';'), 'windows-1252'), { encoding: 'windows-1252' }],
    ['with a sep= line', `sep=;\n${csv(ROWS, ';')}`],
    ['in UTF-16 with tabs', iconv.encode(csv(ROWS, '\t'), 'utf-16le', { addBOM: true })],
    ['in big-endian UTF-16 with bars', iconv.encode(csv(ROWS, '|'), 'utf-16be', { addBOM: true })],
    ['with spaces after its commas', csv(ROWS, ', ')],
    [
      'with a title and empty rows',
      `Leads, Q1 2026,,,,,\n\n${csv([ROWS[0], [], ROWS[1], ['', '', ''], ['Bob', 'bob@example.com'], []])}\n\n`,
    ],
    ['in UTF-16 without a byte-order mark', iconv.encode(csv(ROWS), 'utf-16le'), { encoding: 'UTF-16LE' }],
    ['whose mark belies the stated encoding', `\ufeff${csv(ROWS)}`, { encoding: 'windows-1252' }],
    ['inside a Markdown fence', `\`\`\`csv\n${csv(ROWS)}\n\`\`\`\n`],
    ['with a row of sums', `${csv(ROWS)}\nTotal,,2,,,,`],
    ['with its header in capitals', csv([ROWS[0].map((heading) => heading.toUpperCase()), ...ROWS.slice(1)])],
    ['with dates written day first', csv(ROWS).replace('2026-03-25', '25/03/2026')],
  ])('reads a file %s', async (_, ...[file, query]) => {
    expect(await imported(file, query)).toMatchObject({ rows: 2, created: 2, errors: [], warnings: [], stored: CLEAN });
  });

  it.each([
    ['semicolons, and more commas in a heading', 'Name;Red, green, or blue?\nAda;red\nBob;green, blue\n'],
    ['commas, and more semicolons in a heading', 'Name,Red; green; or blue?\nAda,red\nBob,green; blue\n'],
    ['semicolons, and a first heading over two lines', '"Red green\nor blue";Name\nred;Ada\n;Bob\n'],
    ['semicolons, and short rows', 'Name;Phone;Red green or blue\nAda;;red\nBob\n'],
  ])('finds the separator of a file with %s', async (_, file) => {
    expect((await imported(file)).stored).toMatchObject([
      { name: 'Ada', metadata: { red_green_or_blue: 'red' } },
      { name: 'Bob' },
    ]);
  });

  it.each(['utf-8', 'windows-1252'])(
    'reads %s whose only accent is the last letter of a long file',
    async (encoding) => {
      const { stored } = await imported(iconv.encode(`name\n${'Ada\n'.repeat(40_000)}José`, encoding), { encoding });
      expect(stored.map(({ name }) => name)).toEqual(['Ada', 'José']);
    },
  );

  it("reads LinkedIn's connections, and matches those without an email by name, phone and company", async () => {
    const file = `Notes:\n"Some addresses may be missing, because each member chooses whether to share theirs. See the help page, or write to them."\n\nFirst Name,Last Name,URL,Email Address,Company,Position,Connected On\nAda,Lovelace,https://example.com/in/ada,,Engines,Analyst,04 Mar 2026\nAda,Lovelace,https://example.com/in/ada2,,Looms,,05 Mar 2026\n`;
    const { stored } = await imported(file);
    expect(stored).toMatchObject([
      { name: 'Ada Lovelace', email: null, company: 'Engines', metadata: { position: 'Analyst' } },
      { company: 'Looms' },
    ]);
  });

  it("reads Facebook's lead ads", async () => {
    const file =
      'id\tcreated_time\tform_id\tfull_name\twork_email\tphone_number\tcompany_name\tlead_status\nl:77\t2026-03-04T05:06:07-08:00\tf:1\t"Zoë M"\tzoe@example.com\tp:+4930123\t\tconverted\n';
    const { stored } = await imported(iconv.encode(file, 'utf-16le', { addBOM: true }));
    expect(stored).toMatchObject([
      {
        name: 'Zoë M',
        email: 'zoe@example.com',
        phone: '+4930123',
        company: null,
        status: 'new',
        external_id: null,
        created_at: '2026-03-04T13:06:07.000Z',
        metadata: { id: 'l:77', lead_status: 'converted' },
      },
    ]);
  });

  it("reads Mailchimp's tags", async () => {
    const { stored } = await imported(
      '"Email Address","First Name","Last Name",TAGS\nada@example.com,Ada,,"""VIP"",""Paris, France"""\n',
    );
    expect(stored).toMatchObject([{ name: 'Ada', tags: ['VIP', 'Paris, France'] }]);
  });

  it("reads Google's contacts, and keeps what has no field", async () => {
    const file =
      'First Name,Last Name,Organization Name,Notes,E-mail 1 - Label,E-mail 1 - Value,Phone 1 - Label,Phone 1 - Value\nAda,Lovelace,Engines,"Line one\nLine two",* Work,ada@example.com ::: al@example.org,Mobile,+44 1 ::: +44 2\n';
    expect((await imported(file)).stored).toMatchObject([
      {
        email: 'ada@example.com',
        phone: '+44 1',
        company: 'Engines',
        metadata: {
          notes: 'Line one\nLine two',
          e_mail_1_label: '* Work',
          e_mail_1_value: 'ada@example.com ::: al@example.org',
        },
      },
    ]);
  });

  it.each(['', ',,,,'])(
    "reads a CRM's report without its footer, and keeps a status that it does not know",
    async (padding) => {
      const footer = [
        '',
        'Open leads',
        'Copyright (c) 2000-2026 Example, inc.',
        'Confidential Information - Do Not Distribute',
        'Generated By:  An Admin  3/4/2026',
        'Acme',
      ];
      const file = `First Name,Last Name,Company / Account,Phone Number,Lead Status\nAda,L,Engines,1,Stage 2\n\nMononym\nBob,B,Looms,2,Qualified\n${footer.map((line) => `"${line}"${padding}`).join('\n')}`;
      expect((await imported(file)).stored).toMatchObject([
        { company: 'Engines', phone: '1', status: 'new', metadata: { lead_status: 'Stage 2' } },
        { name: 'Mononym' },
        { status: 'qualified' },
      ]);
    },
  );

  it('never guesses a date, unless the file or the caller shows the order', async () => {
    const file = 'name,created\nAda,03/04/2026\n';
    const unsure = await imported(file);
    expect(unsure.stored[0].metadata).toEqual({ created: '03/04/2026' });
    expect(unsure.stored[0].created_at).not.toMatch(/^2026-0[34]/);
    expect(unsure.warnings).toMatchObject([{ line: 2, message: expect.stringMatching(/03\/04\/2026.*date_order/) }]);

    api = await running.server.workspace();
    expect((await imported(`${file}Bob,12/25/2026\n`)).stored[0].created_at).toBe('2026-03-04T00:00:00.000Z');
    api = await running.server.workspace();
    expect((await imported(file, { date_order: 'dmy' })).stored[0].created_at).toBe('2026-04-03T00:00:00.000Z');
  });

  it('updates what is there without erasing, and reports each bad row by its line', async () => {
    await api.post('/v1/leads', { name: 'Ada', email: 'ada@example.com', phone: '1', tags: ['a'], metadata: { a: 1 } });
    await api.post('/v1/leads', { email: 'taken@example.com', external_id: 'x' });
    const summary = await imported(
      'name,email,phone,tags,external_id,b\n,ADA@example.com,,,,"2\n2"\nBad,not-an-email\nToo,many@example.com,,,,,cells\n,taken@example.com,,,y\n,,,,,only metadata\nNul\0,n@example.com\n',
    );
    expect(summary).toMatchObject({ rows: 6, updated: 1, failed: 5 });
    expect(summary.errors.map(({ line }) => line)).toEqual([4, 5, 6, 7, 8]);
    expect(summary.stored[0]).toMatchObject({ name: 'Ada', phone: '1', tags: ['a'], metadata: { a: 1, b: '2\n2' } });
  });

  it('makes one lead of rows about one person however far apart, with the later values', async () => {
    const file = `email,source,company\nada@example.com,First,Engines\n${numbered(1_200).slice(6)}\nADA@example.com,Last,\n`;
    const { stored, ...summary } = await imported(file);
    expect(summary).toMatchObject({ rows: 1_202, created: 1_201, updated: 1 });
    expect(stored[0]).toMatchObject({ source: 'Last', company: 'Engines' });
  });

  it('follows a mapping, says how each column was read, and writes nothing in a dry run', async () => {
    const file = 'Courriel,Nom,Phone,Secret,Ville\nada@example.com,Ada,1,s,Paris\n';
    const mapping = JSON.stringify({ courriel: 'email', Nom: 'name', Phone: 'metadata', Secret: 'ignore' });
    const rehearsal = await dataOf(upload(file, { mapping, dry_run: true }));
    expect(rehearsal).toMatchObject({ dry_run: true, created: 1 });
    expect(rehearsal.columns.map(({ field }) => field)).toEqual([
      'email',
      'name',
      'metadata.phone',
      'ignore',
      'metadata.ville',
    ]);
    expect(await leads()).toEqual([]);
    expect((await imported(file, { mapping })).stored[0].metadata).toEqual({ phone: '1', ville: 'Paris' });
    for (const wrong of ['{', '{"Nom":"nome"}', '{"Absent":"name"}'])
      await upload(file, { mapping: wrong }).expect(400, /mapping/);
  });

  it.each([
    ['a damaged workbook', Buffer.from('PK\x03\x04\x14\0\0\0'), /xlsx/],
    ['an older workbook', Buffer.from('d0cf11e0a1b11ae1', 'hex'), /\.xls\)/],
    ['an empty file', '', /empty/],
    ['a header alone', 'name,email\n\n,\n', /no rows/],
    ['no usable column', 'colour,size\nred,9\n', /No column is named for email.*colour,size/],
    ['a quote that never closes', `${numbered(2_000)}\n"open@example.com\nmore@example.com\n`, /line 2002 has a quote/],
    ['Windows-1251', iconv.encode('name\nИван Петров\n', 'windows-1251'), /^encoding: Line 2 is not valid UTF-8/],
    ['UTF-16 without a mark', iconv.encode('name\nAda\n', 'utf-16le'), /^encoding: Line 1 .*utf-16le/],
    ['two encodings', Buffer.concat([Buffer.from('name\nZoë\n'), Buffer.from('José\n', 'latin1')]), /Line 3 /],
    [
      'UTF-8 that turns into another encoding far down',
      Buffer.concat([Buffer.from(`name\n${'Zoë\n'.repeat(40_000)}`), Buffer.from('José\n', 'latin1')]),
      /Line 40002 /,
    ],
  ])('refuses %s with its cause, before anything is written', async (_, file, cause) => {
    expect((await upload(file).expect(400)).body.message).toMatch(cause);
    expect(await leads()).toEqual([]);
  });

  it('refuses another media type, and a file over 500 MB before it is sent', async () => {
    await api.post('/v1/leads/import', { name: 'Ada' }).expect(415);
    const headers = {
      authorization: `Bearer ${api.secret}`,
      'content-type': 'text/csv',
      'content-length': 500 * 2 ** 20 + 1,
    };
    const reply = await new Promise((resolve) =>
      request(`${api.url}/v1/leads/import`, { method: 'POST', headers }, resolve).flushHeaders(),
    );
    expect([reply.statusCode, await readText(reply)]).toEqual([413, expect.stringContaining('500 MB')]);
    reply.socket?.destroy();
  });

  it('takes imports one at a time, and frees the turn of one whose upload breaks off', async () => {
    const headers = { authorization: `Bearer ${api.secret}`, 'content-type': 'text/csv' };
    const broken = request(`${api.url}/v1/leads/import`, { method: 'POST', headers }).on('error', () => undefined);
    broken.write('email\nnever@example.com\n');
    setTimeout(() => broken.destroy(), 300);
    const summaries = await times(3, () => dataOf(upload(numbered(1_100))));
    expect(summaries.map(({ created }) => created).sort()).toEqual([0, 0, 1_100]);
    expect((await dataOf(api.get('/v1/leads/stats'))).total).toBe(1_100);
  });

  if (mode === 'postgres') {
    it('ends a reply that has begun with the cause of a late failure', async () => {
      const query = (text) => sql(running.installation.env.DATABASE_URL, text);
      // The first row holds the import up until its reply begins, and the last one fails it.
      await query(`ALTER TABLE leads ADD CONSTRAINT sabotage CHECK (CASE email
        WHEN 'slow@example.com' THEN pg_sleep(2.1) IS NOT NULL WHEN 'doomed@example.com' THEN false END) NOT VALID`);
      const filler = Array.from({ length: 1_500 }, (_, index) => `${index}@example.com,${'x'.repeat(200)}`);
      const file = ['email,note', 'slow@example.com,', ...filler, 'doomed@example.com,'].join('\n');
      const { status, body } = await Promise.resolve(upload(file)).finally(() =>
        query('ALTER TABLE leads DROP CONSTRAINT sabotage'),
      );
      expect([status, body]).toMatchObject([200, { success: false, code: 'INTERNAL_ERROR', status_code: 500 }]);
      expect(await api.all('/v1/imports')).toMatchObject([{ state: 'interrupted', total_rows: 1_502 }]);
    });
  }

  it('finishes an import that kill -9 interrupted, when it is sent again', async () => {
    const total = async () => (await dataOf(api.get('/v1/leads/stats'))).total;
    const send = () => upload(numbered(12_000)).set('Idempotency-Key', 'big');
    const interrupted = send().catch(() => 'no reply');
    await eventually(async () => expect(await total()).toBeGreaterThan(0));
    expect(await api.all('/v1/imports')).toMatchObject([{ state: 'running', total_rows: 12_000 }]);
    await running.server.process.stop('SIGKILL');
    expect(await interrupted).toBe('no reply');

    running.server = await running.installation.serve();
    api = api.at(running.server);
    const saved = await total();
    expect(await api.all('/v1/imports')).toMatchObject([
      { state: 'interrupted', created: saved, progress: saved / 12_000 },
    ]);
    const { created, unchanged } = await dataOf(send());
    expect([created + unchanged, unchanged > 0, await total()]).toEqual([12_000, true, 12_000]);
  });
});
