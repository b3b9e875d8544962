import fs from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { ApiError } from '@ropeline/errors';
import { inBothModes, times } from '@ropeline/testing';
import { BatchedReader, BatchedWriter, openDatabase, translateDatabaseError, write } from '../src';
import { keepHouse } from '../src/embedded/housekeeping';
import { locate, migration } from './support';

const tables = migration(
  'Tables1700000000000',
  'CREATE TABLE things (n int PRIMARY KEY CHECK (n >= 0)); CREATE TABLE receipts (n int CHECK (n <> 13))',
);
const schema = { owner: 'test', entities: [], migrations: [tables] };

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
    return new BatchedWriter(
      dataSource,
      async (manager, numbers) => {
        batches.push(numbers);
        await manager.query('INSERT INTO things SELECT n FROM unnest($1::int[]) n WHERE n <> 404', [numbers]);
        return {
          result: numbers.map((n) => (n === 404 ? new ApiError('NOT_FOUND', 'Not this one.') : n)),
          statements: [],
        };
      },
      { ownerOf: () => 1 },
    );
  }
  const receipt = {
    rowsFor: (n) => [n],
    statementsFor: (rows) => [{ sql: 'INSERT INTO receipts SELECT unnest($1::int[])', parameters: [rows] }],
  };
  const withReceipt = () => ({ commitWith: [receipt] });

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

  it('writes concurrent requests and what commits with them as one batch', async () => {
    const batches = [];
    const writer = thingWriter(batches);
    expect(await times(5, (n) => writer.write(n, n % 2 ? withReceipt() : undefined))).toEqual([0, 1, 2, 3, 4]);
    expect(batches).toHaveLength(1);
    expect(await stored('receipts')).toEqual([1, 3]);
  });

  it('fails a refused write, a bad write and a write with a bad hook alone, and keeps nothing of them', async () => {
    const writer = thingWriter();
    expect(await outcomes([1, 404, 2, -1, 13, 3].map((n) => writer.write(n, withReceipt())))).toEqual([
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
    expect(refusals.map(({ reason }) => reason.code)).toEqual(Array(100).fill('SERVICE_UNAVAILABLE'));
    expect(await stored('things')).toHaveLength(4_000);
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

  it('runs a write once that breaks a unique constraint, and gives its hooks to the first write alone', async () => {
    const context = withReceipt();
    const insert = jest.fn((manager) => manager.query('INSERT INTO things VALUES (1)').then(() => 1));
    await write(dataSource, context, insert);
    await write(dataSource, context, async () => 2);
    const error = await write(dataSource, context, insert).catch(translateDatabaseError);
    expect([error.code, insert.mock.calls.length, await stored('receipts')]).toEqual(['CONFLICT', 2, [1]]);
  });

  it('applies each pending migration whole or not at all', async () => {
    await database[Symbol.asyncDispose]();
    const more = (sql) => ({
      ...schema,
      migrations: [tables, migration('More1700000000001', `CREATE TABLE more (n int); ${sql}`)],
    });
    await expect(open(more('SELECT 1 / 0'))).rejects.toThrow('division by zero');
    await open(more('SELECT'));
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
