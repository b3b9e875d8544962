import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import {
  createDatabase,
  dataOf,
  describeMode,
  Installation,
  NO_LIMITS,
  ropeline,
  scratchFolder,
  SINK_URL,
  sql,
  useServer,
} from '@ropeline/testing';

const linesOf = (file) => gunzipSync(readFileSync(file)).toString().trimEnd().split('\n');

async function backUp({ env }) {
  const file = join(scratchFolder(), 'ropeline.backup');
  await ropeline(['backup', file], env).succeeded();
  return file;
}

/** Gives the URL of the new database. */
async function restore(file, nodeOptions = []) {
  const DATABASE_URL = await createDatabase();
  await ropeline(['restore', file], { DATABASE_URL }, nodeOptions).succeeded();
  return DATABASE_URL;
}

describeMode('postgres')('backup and restore', () => {
  const file = join(scratchFolder(), 'ropeline.backup');
  const installations = [];
  let api, base, original;

  const fresh = async (mode) => (
    installations.push(await Installation.create(mode, { plans: NO_LIMITS })),
    installations.at(-1)
  );
  const run = ({ env }, ...args) => ropeline(args, env).succeeded();
  const stateOf = (client) =>
    Promise.all([
      client.all('/v1/leads'),
      client.all('/v1/leads/changes'),
      client.all('/v1/webhooks'),
      dataOf(client.get('/v1/leads/stats')),
      dataOf(client.get(`${base}/stats`)),
      client
        .all(`${base}/subscribers`, { sort_by: 'position' })
        .then((all) => all.map(({ referral_url, status_url, ...rest }) => rest)),
    ]);

  beforeAll(async () => {
    const embedded = await fresh('embedded');
    const server = await embedded.serve();
    api = await server.workspace();
    base = `/v1/waitlist/${(await dataOf(api.post('/v1/waitlists', { name: 'Launch' }))).key}`;
    const people = `email,points,tags\n${Array.from({ length: 600 }, (_, index) => `fan${index}@example.com,${index % 7},a`).join('\n')}`;
    for (const path of ['/v1/leads/import', `${base}/subscribers/import`]) await api.upload(path, people).expect(200);
    await api.post('/v1/leads', { name: 'Zoë\n\u2028"🧗"\\', metadata: { a: null, b: [1.5, {}] } }).expect(201);
    await api.post(`${base}/log-view`, { visitor_id: 'a' });
    await api.post('/v1/webhooks', { url: SINK_URL, enabled: false });
    original = await stateOf(api);

    await expect(run(embedded, 'backup', file)).rejects.toThrow(/another Ropeline process/);
    await server.process.stop();
    await run(embedded, 'backup', file);
  });
  afterAll(() => Promise.all(installations.map((each) => each.destroy())));

  it('moves an embedded database into PostgreSQL whole, and back again from a running server', async () => {
    expect(statSync(file).mode & 0o777).toBe(0o600);
    const postgres = await fresh('postgres');
    await run(postgres, 'restore', file);
    const server = await postgres.serve();
    expect(server.process.stdout).not.toContain('only this once');
    expect(await stateOf(api.at(server))).toEqual(original);

    await run(postgres, 'backup', `${file}2`);
    const tables = await sql(
      postgres.env.DATABASE_URL,
      `SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND tablename !~ '^migrations_'`,
    );
    expect(
      gunzipSync(readFileSync(`${file}2`))
        .toString()
        .match(/(?<=^\{"table":")\w+/gm)
        .sort(),
    ).toEqual(tables.map(({ tablename }) => tablename).sort());
    const embedded = await fresh('embedded');
    await run(embedded, 'restore', `${file}2`);
    expect(await stateOf(api.at(await embedded.serve()))).toEqual(original);

    const indexesOf = ({ env }) =>
      sql(env.DATABASE_URL, `SELECT indexdef FROM pg_indexes WHERE schemaname = 'public' ORDER BY 1`);
    const untouched = await fresh('postgres');
    await untouched.serve();
    expect(await indexesOf(postgres)).toEqual(await indexesOf(untouched));

    // New rows find their ids free.
    await (await server.workspace()).post('/v1/waitlists', { name: 'Another' }).expect(201);
    await expect(run(postgres, 'restore', file)).rejects.toThrow(/in use already/);
  });

  it('refuses a backup that is newer, cut short or none at all, and leaves the database untouched', async () => {
    const postgres = await fresh('postgres');
    const [bytes, text] = [readFileSync(file), gunzipSync(readFileSync(file)).toString()];
    for (const [content, cause] of [
      [gzipSync(text.replace('"leads":["', '"leads":["Later9999999999999","')), /newer Ropeline/],
      [gzipSync(text.replace(/\{"end".*\n/, '')), /cut short/],
      [bytes.subarray(0, bytes.length - 2_000), /cut short/],
      [gzipSync('name,email\n'), /not a backup/],
    ]) {
      writeFileSync(`${file}.bad`, content);
      await expect(run(postgres, 'restore', `${file}.bad`)).rejects.toThrow(cause);
      expect(await sql(postgres.env.DATABASE_URL, `SELECT FROM pg_tables WHERE schemaname = 'public'`)).toEqual([]);
    }
  });
});

describeMode('postgres')('a backup of tables that no migration made', () => {
  const running = useServer('postgres', { env: { REDIS_URL: undefined } });
  const TABLES = ['"paper_tickets"', '"Ticket Notes"', 'renamed', 'folders', 'hens', 'eggs'];
  let original, restored;

  beforeAll(async () => {
    original = running.installation.env.DATABASE_URL;
    await sql(
      original,
      String.raw`
      CREATE TABLE "paper_tickets" (
        id serial PRIMARY KEY,
        tenant_id integer NOT NULL REFERENCES tenants ON DELETE CASCADE,
        name text NOT NULL DEFAULT 'Untitled' UNIQUE CHECK (name <> ''),
        shouted text GENERATED ALWAYS AS (upper(name)) STORED,
        scan bytea,
        number bigint,
        form json
      );
      CREATE INDEX paper_tickets_by_name ON paper_tickets (lower(name)) WHERE scan IS NOT NULL;
      INSERT INTO paper_tickets (tenant_id, name, scan, number, form)
      SELECT (SELECT min(id) FROM tenants), * FROM (VALUES
        ('First', '\x00ff0a5c22'::bytea, 9007199254740993, E'{\n  "a": [1,\r\n 9007199254740993]\n}'::json),
        ('Second', NULL, NULL, NULL),
        ('Deleted', NULL, NULL, NULL)) given;

      CREATE TABLE "Ticket Notes" (
        "Id" integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
        "Ticket Id" integer REFERENCES paper_tickets,
        "order" text
      );
      INSERT INTO "Ticket Notes" ("Ticket Id", "order") VALUES (2, 'Kept'), (1, 'Kept too'), (1, 'Deleted');

      -- An id that was once given out must not be given again.
      DELETE FROM paper_tickets WHERE name = 'Deleted';
      DELETE FROM "Ticket Notes" WHERE "order" = 'Deleted';

      CREATE TABLE first_named (id bigserial PRIMARY KEY);
      INSERT INTO first_named DEFAULT VALUES;
      ALTER TABLE first_named RENAME TO renamed;

      -- Each comes before its parent, and they fill several lines of the backup.
      CREATE TABLE folders (id integer PRIMARY KEY, parent_id integer REFERENCES folders, filler text);
      INSERT INTO folders SELECT id, nullif(id + 1, 601), repeat('x', 4000) FROM generate_series(1, 600) id;

      CREATE TABLE hens (id integer PRIMARY KEY, egg_id integer NOT NULL);
      CREATE TABLE eggs (id integer PRIMARY KEY, hen_id integer NOT NULL REFERENCES hens);
      INSERT INTO hens VALUES (1, 2);
      INSERT INTO eggs VALUES (2, 1);
      ALTER TABLE hens ADD FOREIGN KEY (egg_id) REFERENCES eggs`,
    );
    restored = await restore(await backUp(running.installation));
  });

  async function expectSame(query, values?) {
    const expected = await sql(original, query, values);
    expect(expected).not.toEqual([]);
    expect(await sql(restored, query, values)).toEqual(expected);
  }

  // As text, because JavaScript would round the large numbers.
  it.each(TABLES)('restores the rows of %s', (table) =>
    expectSame(`SELECT to_jsonb(each)::text FROM ${table} each ORDER BY 1`),
  );

  it.each(TABLES)('restores the columns, constraints and indexes of %s', async (table) => {
    // What a sequence is called does not matter.
    await expectSame(
      `SELECT attname, format_type(atttypid, atttypmod), attnotnull, attidentity, attgenerated,
         regexp_replace(pg_get_expr(adbin, adrelid), '^nextval.*', 'nextval') AS expression
       FROM pg_attribute LEFT JOIN pg_attrdef ON (adrelid, adnum) = (attrelid, attnum)
       WHERE attrelid = $1::regclass AND attnum > 0 ORDER BY attnum`,
      [table],
    );
    await expectSame(
      `SELECT conname, pg_get_constraintdef(oid) FROM pg_constraint WHERE conrelid = $1::regclass AND contype <> 'n' ORDER BY 1`,
      [table],
    );
    await expectSame('SELECT pg_get_indexdef(indexrelid) FROM pg_index WHERE indrelid = $1::regclass ORDER BY 1', [
      table,
    ]);
  });

  it.each([
    'INSERT INTO paper_tickets (tenant_id) SELECT min(id) FROM tenants RETURNING *',
    'INSERT INTO "Ticket Notes" DEFAULT VALUES RETURNING *',
    'INSERT INTO renamed DEFAULT VALUES RETURNING *',
  ])('gives the next id to %s', (statement) => expectSame(statement));
});

describeMode('postgres')('a backup of large rows', () => {
  const running = useServer('postgres', { plans: NO_LIMITS, env: { REDIS_URL: undefined } });
  const MB = 2 ** 20;
  const bytesOf = (row) => Buffer.byteLength(JSON.stringify(row));
  let file;

  beforeAll(async () => {
    const api = await running.server.workspace();
    const upsert = (length, leadAt) =>
      api.post('/v1/batches/leads', {
        operations: Array.from({ length }, (_, index) => ({ op: 'upsert', data: leadAt(index) })),
      });
    for (let batch = 0; batch < 6; batch++) {
      await upsert(1_000, (index) => ({ email: `small${index}@example.com` }))
        .set('Idempotency-Key', `batch-${batch}`)
        .expect(200);
    }
    // They follow small rows, compress well and have two bytes to a character, so that only their true size tells.
    await upsert(200, (index) => ({
      name: `Large ${index}`,
      email: `large${index}@example.com`,
      metadata: { text: 'é'.repeat(8_000) },
    })).expect(200);
    const { id } = await dataOf(api.post('/v1/leads', { name: 'Ada' }));
    await api.post(`/v1/leads/${id}/notes`, { text: 'Called' }).expect(201);
    file = await backUp(running.installation);
  });

  it('has no line of much over a megabyte and one row, and restores whole', async () => {
    const oversized = [];
    let table;
    for (const line of linesOf(file)) {
      const content = JSON.parse(line);
      if (!Array.isArray(content)) table = content.table;
      else if (Buffer.byteLength(line) > 1.25 * MB + Math.max(...content.map(bytesOf))) oversized.push(table);
    }
    expect(oversized).toEqual([]);

    const restored = await restore(file);
    for (const [name, count] of Object.entries({ leads: 1_201, idempotency_records: 6 })) {
      const query = `SELECT count(*)::int, md5(string_agg(each::text, '' ORDER BY id)) FROM ${name} each`;
      const [original] = await sql(running.installation.env.DATABASE_URL, query);
      expect(await sql(restored, query)).toEqual([{ ...original, count }]);
    }
  });

  it('restores with less memory than one line takes, as version 0.1.0 wrote 500 rows of any size to a line', async () => {
    const lines = linesOf(file);
    const marker = lines.findIndex((line) => JSON.parse(line).table === 'lead_activity');
    const [template] = JSON.parse(lines[marker + 1]);
    // It holds what a reader that splits the line might take for the end of a row.
    const text = `${'x'.repeat(1_000)}"},{"]\\é🧗`.repeat(260);
    const end = JSON.parse(lines.at(-1));
    const rows = Array.from({ length: 500 }, (_, index) => ({ ...template, id: `large_${index}`, text }));
    lines.splice(marker + 1, 0, JSON.stringify(rows));
    lines.splice(-1, 1, JSON.stringify({ ...end, rows: end.rows + rows.length }));
    writeFileSync(`${file}.old`, gzipSync(`${lines.join('\n')}\n`, { level: 1 }));

    const heapMb = 120;
    expect(rows.length * text.length).toBeGreaterThan(heapMb * MB);
    const restored = await restore(`${file}.old`, [`--max-old-space-size=${heapMb}`]);
    expect(await sql(restored, 'SELECT count(*)::int FROM lead_activity WHERE text = $1', [text])).toEqual([
      { count: 500 },
    ]);
  });
});
