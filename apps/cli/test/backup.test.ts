import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { dataOf, describeMode, Installation, NO_LIMITS, ropeline, scratchFolder, sql } from '@ropeline/testing';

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
    await api.post('/v1/webhooks', { url: 'https://example.com/hook', enabled: false });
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
