import { randomBytes } from 'node:crypto';
import { dataOf, describeMode, eventually, NO_LIMITS, sql, useServer } from '@ropeline/testing';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { unzipSync, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import writeWorkbook from 'write-excel-file/node';

const WORKBOOK = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

const countsOf = ({ rows, created, updated, unchanged, failed }) => ({ rows, created, updated, unchanged, failed });
/** More rows than a chunk holds. */
const filler = (prefix = 'filler') =>
  Array.from({ length: 201 }, (_, index) => `${prefix}${index}@example.com`).join('\n');

describeMode('postgres')('an import of leads', () => {
  const running = useServer('postgres', { plans: NO_LIMITS });
  const query = (text) => sql(running.installation.env.DATABASE_URL, text);
  let api;
  beforeEach(async () => (api = await running.server.workspace()));
  const upload = (file, parameters) => api.upload('/v1/leads/import', file, parameters);
  const create = (lead) => dataOf(api.post('/v1/leads', lead));
  const leads = (filters) => api.all('/v1/leads', { sort_by: 'updated_at', sort_dir: 'asc', ...filters });

  /** A dry run must foretell it, and a second import must change nothing. */
  async function imported(file, parameters) {
    const preview = await dataOf(upload(file, { ...parameters, dry_run: true }));
    const summary = await dataOf(upload(file, parameters));
    const stored = await leads();
    expect([countsOf(preview), preview.errors]).toEqual([countsOf(summary), summary.errors]);
    expect(await dataOf(upload(file, parameters))).toMatchObject({ created: 0, updated: 0 });
    expect(await leads()).toEqual(stored);
    return { ...summary, preview, stored };
  }

  describe('destroys nothing', () => {
    it("adds to a lead's tags, from each of its rows", async () => {
      await create({ email: 'ada@example.com', tags: ['vip'] });
      const { stored } = await imported('email,tags\nada@example.com,expo\nada@example.com,2026');
      expect(stored[0].tags).toEqual(['vip', 'expo', '2026']);
    });

    it.each([
      [
        'a placeholder for an id',
        'external_id,name,email\nN/A,Ann,a@x.org\nN/A,Bob,b@x.org\n-,Cy,c@x.org\n-,Di,d@x.org',
        4,
      ],
      ['a placeholder for a phone', 'name,phone,city\nJo Smith,n/a,Bonn\nJo Smith,n/a,Kiel', 2],
      [
        "someone else's address",
        'Name,Phone,Consultant Email\nAnn,+441234567,boss@x.org\nBob,+447654321,boss@x.org',
        2,
      ],
      ['a gap and totals', 'Email,Amount\na@x.org,1\n\nb@x.org,\nc@x.org,\nTotal,1', 3],
      ['a company named Total', 'Name,Phone\nAnn,01 47 44 45 00\nTotal,01 47 44 45 46', 2],
    ])('loses nobody to %s', async (_, file, created) => {
      expect(await imported(file)).toMatchObject({ rows: created, created });
    });

    it.each([
      ['one id for two people', 'external_id,name,email\n7,Ann,a@x.org\n7,Bob,b@x.org', /Row 2 has this id/],
      ['a mistyped first address', 'Ann Lee,ann at x.org\nBob Ray,b@x.org\nCy Do,c@x.org', /Must be an email/],
      ['a first row like a title', 'Ann Lee,\nBob Ray,b@x.org\nCy Do,c@x.org', /"Ann Lee," is taken for a header/],
      [
        'an open quote in a note',
        'name,email,note\nAnn,a@x.org,"big\nBob,b@x.org,x\nCy,c@x.org,"y"',
        /quote is not closed/,
      ],
    ])('tells of %s', async (_, file, message) => {
      const { errors, warnings } = await imported(file);
      expect([...errors, ...warnings]).toMatchObject([{ message: expect.stringMatching(message) }]);
    });

    it('shows letters that tell the likely encodings apart', async () => {
      const { body } = await upload(iconv.encode('name\nJosé\nŁukasz', 'windows-1250')).expect(400);
      expect(body.details.readings.slice(0, 2).map(({ text }) => text)).toEqual(['José / £ukasz', 'José / Łukasz']);
    });

    it('passes over a hidden sheet', async () => {
      const sheets = ['old', 'new'].map((sheet) => ({ sheet, data: [['Email'], [`${sheet}@x.org`]] }));
      const parts = unzipSync(await writeWorkbook(sheets).toBuffer());
      parts['xl/workbook.xml'] = Buffer.from(
        Buffer.from(parts['xl/workbook.xml']).toString().replace('<sheet ', '<sheet state="hidden" '),
      );
      expect(await dataOf(upload(Buffer.from(zipSync(parts))))).toMatchObject({ sheet: 'new', created: 1 });
    });

    it('keeps namesakes apart, unless they agree in every column', async () => {
      const file =
        'Vorname;Name;E-Mail-Adresse;Ort\nAnna;Krüger;;Bonn\nBen;Krüger;;\nAnna;Krüger;;Kiel\nAnna;Krüger;;\nBen;Krüger;;';
      const { stored, ...summary } = await imported(file);
      expect(summary).toMatchObject({ created: 4, unchanged: 1 });
      expect(stored.map(({ name }) => name)).toEqual(['Anna Krüger', 'Ben Krüger', 'Anna Krüger', 'Anna Krüger']);
    });

    it('does not take a row with only a name for a lead with an email', async () => {
      const { stored } = await imported('name,email,tags\nAda,,expo\nAda,ada@example.com,');
      expect(stored).toMatchObject([
        { email: null, tags: ['expo'] },
        { email: 'ada@example.com', tags: [] },
      ]);
    });

    it('knows a lead with only a name that was made otherwise, or edited since', async () => {
      await create({ name: 'Ada', metadata: { city: 'Bonn' } });
      const file = 'name,city\nAda,Bonn\nBob,Kiel';
      const { stored, ...summary } = await imported(file);
      expect(summary).toMatchObject({ unchanged: 1, created: 1 });
      await api.patch(`/v1/leads/${stored[1].id}`, { email: 'bob@example.com', metadata: { city: 'Ulm' } }).expect(200);
      expect(await dataOf(upload(file))).toMatchObject({ unchanged: 2 });
    });

    it('fails the second of two people with one address, and names the first', async () => {
      const { stored, errors } = await imported(
        `email,name\ninfo@example.com,Ada\n${filler()}\ninfo@example.com,Bob\ninfo@example.com,ADA`,
      );
      expect(errors).toMatchObject([{ row: 204, message: expect.stringMatching(/Row 2 .*"Ada"/) }]);
      expect(stored[0].name).toBe('ADA');
    });

    it.each([
      ['update', { name: 'New', phone: '1', tags: ['old', 'new'], metadata: { a: 'new', b: 'new' } }],
      ['fill', { name: 'Old', phone: '1', tags: ['old'], metadata: { a: 'old', b: 'new' } }],
      ['skip', { name: 'Old', phone: null, tags: ['old'], metadata: { a: 'old' } }],
    ])('with existing=%s', async (existing, expected) => {
      await create({ email: 'ada@example.com', name: 'Old', tags: ['old'], metadata: { a: 'old' } });
      const { stored } = await imported(
        'email,name,phone,tags,a,b\nada@example.com,New,1,new,new,new\nbob@example.com',
        { existing },
      );
      expect(stored).toEqual([
        expect.objectContaining(expected),
        expect.objectContaining({ email: 'bob@example.com' }),
      ]);
    });
  });

  describe('as a dry run', () => {
    it('shows its first rows as they would be stored, and all that it would overwrite', async () => {
      await create({ email: 'ada@example.com', name: 'Old', metadata: { city: 'Bonn' } });
      await create({ email: 'far@example.com', name: 'Far' });
      const file = `email,name,city\nADA@example.com,Ada,Kiel\n${filler()}\nfar@example.com,Near,`;
      const { id, sample, overwritten } = await dataOf(upload(file, { dry_run: true }));
      expect([id, sample.length, await api.all('/v1/imports')]).toEqual([null, 10, []]);
      expect(sample.slice(0, 2)).toMatchObject([
        {
          row: 2,
          effect: 'updated',
          record: { email: 'ada@example.com', name: 'Ada', status: 'new', metadata: { city: 'Kiel' } },
          overwrites: { name: 'Old', 'metadata.city': 'Bonn' },
        },
        { row: 3, effect: 'created' },
      ]);
      expect(overwritten).toMatchObject([
        { field: 'name', records: 2, row: 2, from: 'Old', to: 'Ada' },
        { field: 'metadata.city', records: 1 },
      ]);
    });

    it('sees a clash between rows that are far apart', async () => {
      const summary = await imported(`email,external_id\nada@example.com,1\n${filler()}\nada@example.com,2`);
      expect(summary.preview.errors).toMatchObject([{ row: 204, column: 'email', value: 'ada@example.com' }]);
    });

    it("gives the real run's counts, however rows and stored leads overlap", async () => {
      const cell = (...values) => fc.constantFrom('', ...values);
      const row = fc.tuple(
        cell(...Array.from('abcde', (letter) => `${letter}@example.com`)),
        cell('1', '2', '3', '4', '5', '6'),
        cell('Ada', 'Bob'),
        cell('555'),
        cell('x', 'y'),
      );
      const rows = fc.array(row, { minLength: 4, maxLength: 8 }).map((all) => all.map((cells) => cells.join()));
      const fileOf = (lines) => ['email,external_id,name,phone,tags', ...lines].join('\n');
      // Rows that fail fill a chunk as well as any, and cost less.
      const gap = 'bad\n'.repeat(200);
      for (const [earlier, later] of fc.sample(fc.tuple(rows, rows), { seed: 14, numRuns: 12 })) {
        api = await running.server.workspace();
        await dataOf(upload(fileOf(earlier.slice(0, 3))));
        const file = fileOf(later.map((line) => gap + line));
        const preview = await dataOf(upload(file, { dry_run: true }));
        expect({ later, ...countsOf(preview) }).toEqual({ later, ...countsOf(await dataOf(upload(file))) });
      }
    });
  });

  it('changes nothing the second time, however its rows repeat and disagree', async () => {
    const rowOf = ([person, hasId, hasEmail, tag, city]) =>
      [hasId || !hasEmail ? person : '', hasEmail ? `${person}@example.com` : '', tag, city].join();
    const rows = fc.sample(fc.tuple(fc.nat(150), fc.boolean(), fc.boolean(), fc.nat(3), fc.nat(3)), {
      seed: 7,
      numRuns: 600,
    });
    const linked = Array.from({ length: 151 }, (_, person) => [person, true, true, 0, 0]);
    const { created } = await imported(['external_id,email,tags,city', ...[...linked, ...rows].map(rowOf)].join('\n'));
    expect(created).toBe(151);
  });

  describe('finds its columns', () => {
    it.each([
      ['First name;Name;Email', 'Ada;Lovelace;ada@example.com'],
      ['First name;Name;Email', 'Ada;Ada Lovelace;ada@example.com'],
      ['Name;Surname;Email', 'Ada;Lovelace;ada@example.com'],
      ['Prénom;Nom;Courriel', 'Ada;Lovelace;ada@example.com'],
      ['NOMBRE,APELLIDOS,CORREO ELECTRONICO', 'Ada,Lovelace,ada@example.com'],
      ['What is your name?,Where can we write to you?', 'Ada Lovelace,ada@example.com'],
      ['Name,Mail,Owner,Contact', 'Ada Lovelace,Yes,rep@example.com,ada@example.com'],
      ['', 'Ada,Lovelace,ada@example.com'],
      ['My list', 'ada@example.com;Ada Lovelace;London'],
      ['', 'Ada Lovelace <ada@example.com>'],
      ['Name,Email', 'Ada\xa0Lovelace\u200b,mailto:ada@example.com\u200b'],
    ])('under "%s" in "%s"', async (header, row) => {
      expect(await imported(`${header}\n${row}`)).toMatchObject({
        rows: 1,
        stored: [{ name: 'Ada Lovelace', email: 'ada@example.com' }],
      });
    });

    it('in a file with no header, even one whose rows say "Phone"', async () => {
      const file = 'a@example.com,+44 20 7946 0001,Web\nb@example.com,,Web\n,+44 20 7946 0003,Phone';
      const { header_row, columns, created } = await imported(file, {
        mapping: JSON.stringify({ 'Column 3': 'source' }),
      });
      expect([header_row, created, columns.map(({ field }) => field)]).toEqual([0, 3, ['email', 'phone', 'source']]);
    });

    it('where the caller says, by key or with another header row', async () => {
      const mapping = JSON.stringify({ name_2: 'company' });
      expect((await imported('Name,Name\nAda,Engines', { mapping })).stored).toMatchObject([
        { name: 'Ada', company: 'Engines' },
      ]);
      const names = await imported('Bob\nCy', { header_row: 0 });
      expect(names).toMatchObject({ created: 2, columns: [{ field: 'name' }] });
    });

    it("but not in other people's addresses", async () => {
      const { created, stored } = await imported('Name,Account owner\nAda,rep@example.com\nBob,boss@example.com');
      expect([created, stored[0].email]).toEqual([2, null]);
    });
  });

  it('maps plain statuses, shows each value, and takes a mapping for the rest', async () => {
    const file = 'name,status\nA,Won\nB,CLOSED LOST\nC,Hot\nD,hot';
    const { statuses, warnings } = await dataOf(upload(file, { dry_run: true }));
    expect(statuses).toEqual([
      { value: 'Won', status: 'converted', rows: 1 },
      { value: 'CLOSED LOST', status: 'lost', rows: 1 },
      { value: 'Hot', status: null, rows: 2 },
    ]);
    expect(warnings).toMatchObject([{ row: 4, rows: 2, message: expect.stringContaining('status_mapping') }]);
    const { stored } = await imported(file, { status_mapping: JSON.stringify({ HOT: 'qualified', Won: null }) });
    expect(stored.map(({ status }) => status)).toEqual(['new', 'lost', 'qualified', 'qualified']);
    await upload(file, { status_mapping: '{"Hot":"warm"}' }).expect(400, /status_mapping/);
  });

  it('does not take a number that a spreadsheet has rounded for a phone or an id', async () => {
    const file = 'name,phone,external_id,created\nAda,4.47911E+11,1.2E+17,45730\nBob,4.47911E+11,1.2E+17,';
    const { stored, warnings } = await imported(file);
    expect(stored).toMatchObject([
      { phone: null, external_id: null, created_at: '2025-03-14T00:00:00.000Z', metadata: { phone: '4.47911E+11' } },
      { name: 'Bob' },
    ]);
    expect(warnings).toMatchObject([{ column: 'phone', rows: 2 }, { column: 'external_id' }]);
  });

  it('makes one lead of the spellings of an address', async () => {
    const spellings = ['josé@münchen.example', 'jose\u0301@xn--mnchen-3ya.example', 'José <JOSÉ@münchen.example>'];
    expect(await imported(['email', ...spellings].join('\n'))).toMatchObject({ created: 1, failed: 0 });
  });

  describe('in an older encoding', () => {
    it.each([
      ['windows-1250', 'Łukasz'],
      ['macintosh', 'Zoë'],
      ['cp850', 'Müller'],
    ])('is read as %s if that is stated, and is otherwise asked about', async (encoding, name) => {
      const file = iconv.encode(`name\r\nAda\r\n${name}\r\n`, encoding);
      const { details } = (await upload(file).expect(400)).body;
      expect(details).toMatchObject({ fields: [{ path: 'encoding' }], line: 3 });
      expect(details.readings).toContainEqual({ encoding, text: name });
      await api.post('/v1/leads/import').type(`text/csv; charset="${encoding}"`).send(file).expect(200);
      expect((await leads())[1].name).toBe(name);
    });

    it('is refused if that is unknown', () => upload('name\nAda', { encoding: 'klingon' }).expect(400, /not a known/));
  });

  describe('from a workbook', () => {
    const workbook = (sheets) =>
      writeWorkbook(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();
    const send = (file, parameters = {}) => api.post('/v1/leads/import').query(parameters).type(WORKBOOK).send(file);

    it('reads the first sheet that has contacts, or the one that is named', async () => {
      const joined = { value: new Date('2026-03-04T05:06:07Z'), format: 'dd/mm/yyyy hh:mm' };
      const file = await workbook({
        Cover: [['Leads of 2026'], ['Made by', 'boss@example.com']],
        Fair: [
          [],
          ['Name', 'Email', 'Phone', 'Created', 'Notes'],
          ['Zoë', 'zoe@example.com', 447911123456, joined, 'a\nb'],
          ['Bad', 'nope'],
        ],
        Web: [['Email'], ['web@example.com']],
      });
      expect(await dataOf(send(file))).toMatchObject({
        sheet: 'Fair',
        sheets: ['Cover', 'Fair', 'Web'],
        errors: [{ line: 4, row: 4 }],
      });
      expect(await dataOf(send(file, { sheet: 'web' }))).toMatchObject({ sheet: 'Web', created: 1 });
      expect(await leads()).toMatchObject([
        { name: 'Zoë', phone: '447911123456', created_at: '2026-03-04T05:06:07.000Z', metadata: { notes: 'a\nb' } },
        { email: 'web@example.com' },
      ]);
      await send(file, { sheet: 'Absent' }).expect(400, /Cover, Fair, Web/);
    });

    it('refuses one that is over 100 MB unpacked, by its directory alone', async () => {
      const parts = unzipSync(await workbook({ One: [['Name'], ['Ada']] }));
      const file = Buffer.from(zipSync({ ...parts, 'large.xml': randomBytes(200_000) }));
      const UNPACKED_SIZE = 24;
      file.writeUInt32LE(101 * 2 ** 20, file.lastIndexOf('PK\x01\x02') + UNPACKED_SIZE);
      await send(file).expect(413, /100 MB/);
    });
  });

  describe('leaves a record', () => {
    const FILE =
      'Name,E-mail,Notes\nAda,ada@example.com,"a\nb\nc"\n=Bob,nope,x;=1\nCy,cy@example.com,\0\nDi,di@example.com,';

    it('with its counts, and the leads that it created', async () => {
      await create({ email: 'di@example.com' });
      const { id, errors } = await dataOf(upload(FILE));
      expect(errors[0]).toEqual({
        line: 5,
        row: 3,
        column: 'E-mail',
        value: 'nope',
        message: 'email: Must be an email address (E-mail: "nope")',
      });
      const record = await dataOf(api.get(`/v1/imports/${id}`));
      expect(record).toMatchObject({ resource: 'leads', state: 'completed', progress: 1, failed_rows_kept: 2 });
      expect(countsOf(record)).toEqual({ rows: 4, created: 1, updated: 1, unchanged: 0, failed: 2 });
      expect(await api.all('/v1/imports')).toEqual([record]);
      expect(await leads({ import_id: id })).toMatchObject([{ name: 'Ada' }]);
    });

    it('with its failed rows, as text in a spreadsheet and ready to mend', async () => {
      const { id } = await dataOf(upload(FILE));
      const { text } = await api.get(`/v1/imports/${id}/failed-rows`).expect(200);
      expect(parse(text, { bom: true })).toEqual([
        ['import_error', 'Name', 'E-mail', 'Notes'],
        [expect.stringMatching(/^Row 3: email/), "'=Bob", 'nope', "x;'=1"],
        [expect.stringMatching(/^Row 4: metadata/), 'Cy', 'cy@example.com', '\0'],
      ]);
      const mended = await dataOf(upload(text.replace(',nope,', ',bob@example.com,').replace('\0', '')));
      expect((await leads({ import_id: mended.id })).map(({ name, metadata }) => [name, metadata])).toEqual([
        ['=Bob', { notes: 'x;=1' }],
        ['Cy', {}],
      ]);
      expect((await api.get(`/v1/imports/${mended.id}/failed-rows`)).text).toBe('\ufeffimport_error\r\n');
    });

    it('for the keys that may read what it imported', async () => {
      const { id } = await dataOf(upload(FILE));
      const keyWith = async (scope) =>
        api.withKey((await dataOf(api.post('/v1/keys', { name: 'Test', scopes: [scope] }))).secret);
      const [reader, other, neither] = await Promise.all(
        ['leads:read', 'subscribers:read', 'leads:write'].map(keyWith),
      );
      expect([await reader.all('/v1/imports'), await other.all('/v1/imports')]).toMatchObject([[{ id }], []]);
      for (const path of ['?resource=leads', `/${id}`, `/${id}/failed-rows`]) {
        await reader.get(`/v1/imports${path}`).expect(200);
        await other.get(`/v1/imports${path}`).expect(403, /leads:read/);
      }
      await neither.get('/v1/imports').expect(403);
    });

    it("whose failed rows make way for a later import's", async () => {
      const [first, second] = [await dataOf(upload(FILE)), await dataOf(upload(FILE))];
      await query(`UPDATE imports SET kept_bytes = 33 * 2 ^ 20 WHERE id IN ('${first.id}', '${second.id}')`);
      await dataOf(upload(FILE));
      expect((await api.all('/v1/imports')).map(({ failed_rows_kept }) => failed_rows_kept)).toEqual([2, 2, 0]);
      expect(await query(`SELECT FROM import_rows WHERE import_id = '${first.id}'`)).toEqual([]);
    });

    it('for 30 days', async () => {
      const [old, recent] = [await dataOf(upload(FILE)), await dataOf(upload(FILE))];
      const age = (table, column) =>
        query(
          `UPDATE ${table} SET created_at = now() - CASE ${column} WHEN '${old.id}' THEN interval '31 days' ELSE '29 days' END`,
        );
      await Promise.all([age('imports', 'id'), age('import_rows', 'import_id')]);
      await running.server.process.stop();
      running.server = await running.installation.serve();
      await eventually(async () => {
        expect(await api.at(running.server).all('/v1/imports')).toMatchObject([{ id: recent.id }]);
        expect(await query(`SELECT FROM import_rows WHERE import_id = '${old.id}'`)).toEqual([]);
      });
    });
  });
});
