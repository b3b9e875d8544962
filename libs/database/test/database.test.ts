import fs from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { ApiError } from '@ropeline/errors';
import { copyEmptyEmbeddedDatabase, createDatabase, inBothModes, scratchFolder, times } from '@ropeline/testing';
import { BatchedReader, openDatabase, sqlMigration } from '../src';
import { BatchedWriter } from '../src/batching/writes';
import { keepHouse } from '../src/embedded/housekeeping';

const tables = sqlMigration(
  'Tables1700000000000',
  'CREATE TABLE things (n int PRIMARY KEY CHECK (n >= 0)); CREATE TABLE receipts (n int CHECK (n <> 13))',
);
const schema = { owner: 'test', entities: [], migrations: [tables] };

async function locate(mode) {
  if (mode === 'postgres') return { url: await createDatabase() };
  const folder = scratchFolder();
  copyEmptyEmbeddedDatabase(folder);
  return { folder };
}

inBothModes('the database', (mode) => {
  let location, database, dataSource;
  const open = async (...schemas) => ({ dataSource } = database = await openDatabase(location, schemas));
  const stored = async (table) => (await dataSource.query(`SELECT n FROM ${table} ORDER BY n`)).map(({ n }) => n);
  const outcomes = async (promises) => (await Promise.allSettled(promises)).map(({ status }) => status === 'fulfilled');

  beforeAll(async () => {
    location = await locate(mode);
    await open(schema);
  });
  beforeEach(() => dataSource.query('TRUNCATE things, receipts'));
  afterAll(() => database[Symbol.asyncDispose]());

  function thingWriter(batches = []) {
    return new BatchedWriter(dataSource, async (manager, numbers) => {
      batches.push(numbers);
      await manager.query('INSERT INTO things SELECT n FROM unnest($1::int[]) n WHERE n <> 404', [numbers]);
      return {
        result: numbers.map((n) => (n === 404 ? new ApiError('NOT_FOUND', 'Not this one.') : n)),
        statements: [],
      };
    });
  }
  const receipt = {
    rowsFor: (n) => [n],
    saving: (rows) => [{ sql: 'INSERT INTO receipts SELECT unnest($1::int[])', parameters: [rows] }],
  };

  it('keeps overlapping transactions apart', async () => {
    await outcomes(
      Array.from({ length: 20 }, (_, n) =>
        dataSource.transaction(async (manager) => {
          await manager.query('INSERT INTO things VALUES ($1)', [n]);
          await nextTurn();
          if (n % 2) throw new Error('Roll back');
        }),
      ),
    );
    expect(await stored('things')).toEqual([0, 2, 4, 6, 8, 10, 12, 14, 16, 18]);
  });

  it('writes concurrent requests and their riders as one batch', async () => {
    const batches = [];
    const writer = thingWriter(batches);
    expect(await times(5, (n) => writer.write(n, n % 2 ? [receipt] : []))).toEqual([0, 1, 2, 3, 4]);
    expect(batches).toHaveLength(1);
    expect(await stored('receipts')).toEqual([1, 3]);
  });

  it('fails a refused write, a bad write and a write with a bad rider alone, and keeps nothing of them', async () => {
    const writer = thingWriter();
    expect(await outcomes([1, 404, 2, -1, 13, 3].map((n) => writer.write(n, [receipt])))).toEqual([
      true,
      false,
      true,
      false,
      false,
      true,
    ]);
    expect(await stored('things')).toEqual([1, 2, 3]);
    expect(await stored('receipts')).toEqual([1, 2, 3]);
  });

  it('turns away what its queues have no room for, and writes the rest', async () => {
    const writer = thingWriter();
    const results = await Promise.allSettled(Array.from({ length: 4_100 }, (_, n) => writer.write(1_000 + n)));
    const refusals = results.filter(({ status }) => status === 'rejected');
    expect(refusals.map(({ reason }) => reason.code)).toEqual(Array(44).fill('SERVICE_UNAVAILABLE'));
    expect(await stored('things')).toHaveLength(4_056);
  });

  it('reads concurrent requests with one query', async () => {
    await dataSource.query('INSERT INTO things VALUES (1), (2)');
    const load = jest.fn((keys) => dataSource.query('SELECT n FROM things WHERE n::text = ANY($1)', [keys]));
    const reader = new BatchedReader(load, ({ n }) => String(n));
    expect(await Promise.all(['2', '9', '1', '2'].map((key) => reader.read(key)))).toEqual([
      { n: 2 },
      undefined,
      { n: 1 },
      { n: 2 },
    ]);
    expect(load.mock.calls).toEqual([[['2', '9', '1']]]);
  });

  it('applies pending migrations all or none', async () => {
    await database[Symbol.asyncDispose]();
    const grown = { ...schema, migrations: [tables, sqlMigration('More1700000000001', 'CREATE TABLE more (n int)')] };
    const broken = { owner: 'broken', entities: [], migrations: [sqlMigration('Broken1700000000000', 'SELECT 1 / 0')] };
    await expect(open(grown, broken)).rejects.toThrow('division by zero');
    await open(grown);
    expect(await stored('more')).toEqual([]);
  });

  if (mode !== 'embedded') return;

  it('lets 1,000 wait for its one connection, and no more', async () => {
    const answered = await outcomes(Array.from({ length: 1_010 }, () => dataSource.query('SELECT')));
    expect(answered.filter(Boolean).length).toBeLessThanOrEqual(1_000);
    expect(answered.slice(0, 990)).not.toContain(false);
  });

  it('flushes every commit to disk', async () => {
    const fsync = jest.spyOn(fs, 'fsyncSync');
    for (let n = 0; n < 30; n++) await dataSource.query('INSERT INTO things VALUES ($1)', [n]);
    expect(fsync.mock.calls.length).toBeGreaterThanOrEqual(30);
    fsync.mockRestore();
  });

  it('vacuums and checkpoints, which PGlite alone never does', async () => {
    const state = async () =>
      (
        await dataSource.query(
          `SELECT pg_relation_size('receipts')::int AS bytes, redo_lsn FROM pg_control_checkpoint()`,
        )
      )[0];
    await dataSource.query(
      'INSERT INTO receipts SELECT 1 FROM generate_series(1, 400000); DELETE FROM receipts; SELECT pg_stat_force_next_flush()',
    );
    const before = await state();
    await keepHouse(dataSource);
    const after = await state();
    expect(after.bytes).toBe(0);
    expect(after.redo_lsn).not.toBe(before.redo_lsn);
  });
});
