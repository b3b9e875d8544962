import { Readable } from 'node:stream';
import { createDatabase, describeMode, eventually, inBothModes, sql, times } from '@ropeline/testing';
import pg from 'pg';
import { EntityManager } from 'typeorm';
import { backUp, openDatabase, restore } from '../src';
import { locate, migration } from './support';

const things = migration('Things1700000000000', 'CREATE TABLE things (n int); INSERT INTO things VALUES (1)');
const index = migration(
  'Index1700000000001',
  ['DROP INDEX CONCURRENTLY IF EXISTS things_by_n', 'CREATE UNIQUE INDEX CONCURRENTLY things_by_n ON things (n)'],
  false,
);
const tablesOf = (...migrations) => [{ owner: 'test_app', entities: [], migrations }];
const migrate = async (location, tables) => (await openDatabase(location, tables))[Symbol.asyncDispose]();
const IS_VALID = `SELECT indisvalid FROM pg_index WHERE indexrelid = to_regclass('things_by_n')`;

inBothModes('migrations', (mode) => {
  it('run by their times across projects, and build an index concurrently, also in a restore', async () => {
    const renaming = migration('Renaming1700000000003', 'ALTER TABLE things RENAME TO items');
    const copying = migration('Copying1700000000002', 'CREATE TABLE copies AS SELECT n FROM things');
    const other = { owner: 'other', entities: [], migrations: [copying] };
    const old = await openDatabase(await locate(mode), tablesOf(things, index));
    await old.dataSource.query('INSERT INTO things VALUES (2)');
    const restored = await openDatabase(await locate(mode), []);

    const backup = Readable.from(backUp(old.dataSource), { objectMode: false });
    expect(await restore(restored.dataSource, [...tablesOf(things, index, renaming), other], backup)).toBe(2);
    for (const { dataSource } of [old, restored])
      expect(await dataSource.query(IS_VALID)).toEqual([{ indisvalid: true }]);
    expect(await restored.dataSource.query('SELECT n FROM items JOIN copies USING (n) ORDER BY n')).toEqual([
      { n: 1 },
      { n: 2 },
    ]);
    for (const database of [old, restored]) await database[Symbol.asyncDispose]();
  });

  it('restore an enum that has gained a value, and JSON that holds a NUL or is null, after a restore that was cut short', async () => {
    const tables = tablesOf(
      migration(
        'Moods1700000000000',
        `CREATE TYPE mood AS ENUM ('calm'); CREATE TABLE moods (mood mood, raw json, parsed jsonb NOT NULL)`,
      ),
      migration('Merry1700000000001', `ALTER TYPE mood ADD VALUE 'merry'`),
    );
    const old = await openDatabase(await locate(mode), tables);
    await old.dataSource.query(String.raw`INSERT INTO moods VALUES ('merry', '["\u0000", "\ud800"]', 'null')`);
    const lines = [];
    for await (const line of backUp(old.dataSource)) lines.push(Buffer.from(line));

    const location = await locate(mode);
    let restored = await openDatabase(location, []);
    // What a process that is killed leaves behind: it cannot clear up.
    const query = jest.spyOn(EntityManager.prototype, 'query');
    async function* breaking() {
      yield lines[0];
      query.mockRejectedValue(new Error('Killed'));
      throw new Error('Killed');
    }
    await expect(restore(restored.dataSource, tables, breaking())).rejects.toThrow('Killed');
    query.mockRestore();
    await restored[Symbol.asyncDispose]();
    await expect(openDatabase(location, tables)).rejects.toThrow('was cut short');

    restored = await openDatabase(location, []);
    await restore(restored.dataSource, tables, Readable.from(lines));
    const rows = 'SELECT mood::text, raw::text, parsed::text FROM moods';
    expect(await restored.dataSource.query(rows)).toEqual(await old.dataSource.query(rows));
    for (const database of [old, restored]) await database[Symbol.asyncDispose]();
  });
});

describeMode('postgres')('a migration beside a running installation', () => {
  let url, holder;
  const isWaiting = (statement) =>
    sql(
      url,
      `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock' AND query ~ $1`,
      [statement],
    );

  beforeEach(async () => {
    url = await createDatabase();
    await migrate({ url }, tablesOf(things));
    holder = new pg.Client(url);
    await holder.connect();
  });
  afterEach(() => holder.end());

  it('lets writes go on while an index is built, and while other processes wait their turn', async () => {
    await holder.query('BEGIN; INSERT INTO things VALUES (2)');
    const starts = times(3, () => migrate({ url }, tablesOf(things, index)));
    await eventually(async () => expect(await isWaiting('CREATE UNIQUE INDEX')).toHaveLength(1));
    await sql(url, 'INSERT INTO things VALUES (3)');
    await holder.query('COMMIT');
    await starts;
    expect(await sql(url, IS_VALID)).toEqual([{ indisvalid: true }]);
    expect(await sql(url, 'SELECT FROM migrations_test_app')).toHaveLength(2);
  });

  it('builds an index again that failed half way', async () => {
    await sql(url, 'INSERT INTO things VALUES (1)');
    await expect(migrate({ url }, tablesOf(things, index))).rejects.toThrow('could not create unique index');
    await sql(url, 'DELETE FROM things');
    await migrate({ url }, tablesOf(things, index));
    expect(await sql(url, IS_VALID)).toEqual([{ indisvalid: true }]);
  });

  it('keeps nobody queued behind it while a long transaction, such as a backup, holds its table', async () => {
    await holder.query('BEGIN; SELECT FROM things');
    const start = migrate({ url }, tablesOf(things, migration('Column1700000000001', 'ALTER TABLE things ADD m int')));
    await eventually(async () => expect(await isWaiting('ALTER TABLE')).toHaveLength(1));
    expect(await sql(url, 'SELECT * FROM things')).toEqual([{ n: 1 }]);
    await holder.query('COMMIT');
    await start;
    expect(await sql(url, 'SELECT * FROM things')).toEqual([{ n: 1, m: null }]);
  });
});
