import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { TLSSocket } from 'node:tls';
import { Child, createDatabase, describeWith, ropeline, scratchFolder, sql } from '@ropeline/testing';
import { describeTables, openDatabase } from '../src';
import { migration } from './support';

const SEARCH = `CREATE EXTENSION IF NOT EXISTS pg_trgm;
  CREATE TABLE things (name text); CREATE INDEX ON things USING gin (name gin_trgm_ops)`;
const TABLES = [{ owner: 'things', entities: [], migrations: [migration('Things1798848000000', SEARCH)] }];
const BACKUP = 'apps/cli/test/formats/1/backup.gz';

const open = (url) => openDatabase({ url, claim: { alone: true, onLost: jest.fn() } }, TABLES);
const nameOf = (url) => new URL(url).pathname.slice(1);

/** A database, and a role that does not own it. */
async function withGuest() {
  const url = await createDatabase();
  const role = `guest_${randomBytes(6).toString('hex')}`;
  await sql(url, `CREATE ROLE ${role} LOGIN`);
  return { url, role, guestUrl: url.replace('postgres@', `${role}@`) };
}

async function expectOneLine(args, url, pattern) {
  const command = ropeline(args, { DATABASE_URL: url, PORT: '0' });
  expect(await command.exited).toBe(1);
  expect(command.output).toMatch(/^DATABASE_URL: .*\n$/);
  expect(command.output).toMatch(pattern);
}

describeWith('initdb')('PostgreSQL as others have set it up', () => {
  const UNUSUAL = {
    DateStyle: 'SQL,DMY',
    TimeZone: 'Asia/Tokyo',
    IntervalStyle: 'sql_standard',
    client_encoding: 'LATIN1',
    standard_conforming_strings: 'off',
    default_transaction_isolation: 'serializable',
    extra_float_digits: '-5',
    array_nulls: 'off',
    transform_null_equals: 'on',
    quote_all_identifiers: 'on',
    synchronous_commit: 'off',
  };

  it.each(['the database', 'the URL'])('keeps its own settings, whatever %s says', async (source) => {
    const url = await createDatabase();
    const settings = Object.entries({ ...UNUSUAL, work_mem: '5MB' });
    if (source === 'the database')
      await sql(
        url,
        settings.map(([name, value]) => `ALTER DATABASE ${nameOf(url)} SET ${name} = '${value}'`).join(';'),
      );
    const options = encodeURIComponent(settings.map((setting) => `-c ${setting.join('=')}`).join(' '));

    await using database = await open(source === 'the URL' ? `${url}?options=${options}` : url);
    const [row] = await database.dataSource.query(String.raw`
      SELECT '2027-03-04'::timestamptz AS time, '1 day 2 hours'::interval::text AS span, chr(321) || '\n' AS text,
        1 / 3::float8 AS third, '{NULL}'::text[] AS list, 1 = NULL AS unknown, quote_ident('a') AS name,
        current_setting('transaction_isolation') AS isolation, current_setting('synchronous_commit') AS durable,
        current_setting('enable_seqscan') AS scans, current_setting('work_mem') AS memory`);
    expect(row).toEqual({
      time: new Date('2027-03-04T00:00:00Z'),
      span: '1 day 02:00:00',
      text: 'Ł\\n',
      third: 1 / 3,
      list: [null],
      unknown: null,
      name: 'a',
      isolation: 'read committed',
      durable: 'on',
      scans: 'off',
      memory: '5MB',
    });
  });

  it('tells a role that does not own the database each thing that it lacks', async () => {
    const { url, role, guestUrl } = await withGuest();
    await expect(open(guestUrl)).rejects.toThrow('CREATE EXTENSION pg_trgm');
    await sql(url, 'CREATE SCHEMA extensions; CREATE EXTENSION pg_trgm SCHEMA extensions');
    await expect(open(guestUrl)).rejects.toThrow('GRANT USAGE, CREATE ON SCHEMA');
    await sql(url, `GRANT USAGE, CREATE ON SCHEMA public TO ${role}`);
    await expect(open(guestUrl)).rejects.toThrow('GRANT USAGE ON SCHEMA');
    await sql(url, `GRANT USAGE ON SCHEMA extensions TO ${role}`);

    await using database = await open(guestUrl);
    // A backup holds this, and must load where the extension is somewhere else.
    const [{ indexes }] = await describeTables(database.dataSource.manager);
    expect(indexes[0].definition).toMatch(/ON public.things USING gin \(name gin_trgm_ops\)$/);
  });

  it('restores and backs up as such a role, or says why not', async () => {
    const { url, role, guestUrl } = await withGuest();
    const backup = ['backup', join(scratchFolder(), 'backup.gz')];
    await expectOneLine(['restore', BACKUP], guestUrl, /permission denied.*GRANT/);
    await sql(
      url,
      `CREATE SCHEMA extensions; CREATE EXTENSION pg_trgm SCHEMA extensions;
       GRANT USAGE ON SCHEMA extensions TO ${role}; GRANT CREATE ON SCHEMA public TO ${role}`,
    );
    await ropeline(['restore', BACKUP], { DATABASE_URL: guestUrl }).succeeded();
    await ropeline(backup, { DATABASE_URL: guestUrl }).succeeded();
    await sql(url, 'CREATE TABLE unreadable ()');
    await expectOneLine(backup, guestUrl, /permission denied for table unreadable/);
  });

  it('refuses a database that cannot hold every character', async () => {
    const url = await createDatabase();
    await sql(url, `CREATE DATABASE ${nameOf(url)}_latin TEMPLATE template0 ENCODING 'LATIN1' LOCALE 'C'`);
    await expectOneLine(['serve'], `${url}_latin`, /LATIN1.*ENCODING 'UTF8'/);
  });

  it('only visits a database that is read-only', async () => {
    const url = `${await createDatabase()}?options=-cdefault_transaction_read_only%3Don`;
    await expect(openDatabase({ url, claim: { alone: true, onLost: jest.fn() } }, [])).rejects.toThrow('primary');
    await using visit = await openDatabase({ url }, []);
    expect(visit.dataSource.isInitialized).toBe(true);
  });

  it('asks for the certificate of a private authority, and connects with it', async () => {
    const folder = scratchFolder();
    const issue = (name, more) =>
      new Child(
        'openssl',
        `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=${name} -keyout ${name}.key -out ${name}.pem${more}`.split(
          ' ',
        ),
        { cwd: folder },
      ).succeeded();
    await issue('authority', '');
    await issue('localhost', ' -CA authority.pem -CAkey authority.key');
    const [key, cert] = ['key', 'pem'].map((kind) => readFileSync(join(folder, `localhost.${kind}`)));

    const { port, pathname } = new URL(await createDatabase());
    // PostgreSQL answers a client's first message with S, and then speaks TLS.
    const front = createServer((socket) =>
      socket.once('data', () => {
        socket.write('S');
        const secure = new TLSSocket(socket, { isServer: true, key, cert });
        pipeline(secure, connect(Number(port), '127.0.0.1'), secure, () => undefined);
      }),
    );
    await once(front.listen(0, '127.0.0.1').unref(), 'listening');
    const url = `postgres://postgres@localhost:${front.address().port}${pathname}?sslmode=require`;

    await expectOneLine(['serve'], url, /sslrootcert=/);
    await expect(open(`${url}&sslrootcert=${folder}/missing.pem`)).rejects.toThrow(/^DATABASE_URL: .*missing.pem/);
    await using database = await open(`${url}&sslrootcert=${folder}/authority.pem`);
    expect(await database.dataSource.query('SELECT name FROM things')).toEqual([]);
    front.close();
  });
});
