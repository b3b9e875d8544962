import { Logger } from '@nestjs/common';
import { openDatabase, Scheduler } from '@ropeline/database';
import {
  copyEmptyEmbeddedDatabase,
  createDatabase,
  eventually,
  inBothModes,
  scratchFolder,
  times,
} from '@ropeline/testing';
import { Entity, PrimaryColumn } from 'typeorm';
import { z } from 'zod';
import { enqueue, enqueueSql, JOBS_TABLES, JobWorker } from '../src';
import { claim } from '../src/job-store';

@Entity('tenants')
class Tenant {
  @PrimaryColumn('int') id;
}

class Tenants1700000000000 {
  up = (runner) =>
    runner.query(
      `CREATE TABLE tenants (id int PRIMARY KEY, workspace_id text); INSERT INTO tenants VALUES (1, 'a'), (2, 'b')`,
    );
}

const COUNT = { name: 'count', payload: z.object({ n: z.int() }), timeoutSeconds: 30, retrySeconds: [0.01, 3_600] };

inBothModes('jobs', (mode) => {
  let database, dataSource;
  const stoppers = [];
  const add = (n, more = {}, type = COUNT) =>
    enqueue(dataSource.manager, type, { tenantId: 1, payload: { n }, ...more });
  const stored = () =>
    dataSource.query('SELECT *, round(extract(epoch FROM run_at - now()) / 600)::int * 10 AS minutes FROM jobs');
  const untilStored = (expected) => eventually(async () => expect(await stored()).toMatchObject(expected));
  const makeDue = () => dataSource.query('UPDATE jobs SET run_at = now()');

  function work(run, type = COUNT) {
    const scheduler = new Scheduler(dataSource);
    const worker = new JobWorker(dataSource, scheduler);
    worker.handle(type, run);
    worker.onApplicationBootstrap();
    const stop = () => Promise.all([scheduler.onApplicationShutdown(), worker.onApplicationShutdown()]);
    stoppers.push(stop);
    return stop;
  }

  beforeAll(async () => {
    Logger.overrideLogger(false);
    const folder = scratchFolder();
    copyEmptyEmbeddedDatabase(folder);
    const tables = [{ owner: 'test', entities: [Tenant], migrations: [Tenants1700000000000] }, JOBS_TABLES];
    ({ dataSource } = database = await openDatabase(
      mode === 'postgres' ? { url: await createDatabase() } : { folder },
      tables,
    ));
  });
  afterEach(async () => {
    await Promise.all(stoppers.splice(0).map((stop) => stop()));
    await dataSource.query('DELETE FROM jobs');
  });
  afterAll(() => database[Symbol.asyncDispose]());

  it('run once each among several workers, only if their transaction commits, and not before their time', async () => {
    const ran = [];
    await times(150, (n) =>
      dataSource
        .transaction(async (manager) => {
          await enqueue(manager, COUNT, { tenantId: 1 + (n % 2), payload: { n } });
          if (n >= 100) throw new Error('Roll back');
        })
        .catch(() => undefined),
    );
    await add(-1, { runAt: new Date(Date.now() + 600_000) });
    await add(-2, {}, { ...COUNT, name: 'of another process' });
    for (let worker = 0; worker < 3; worker++) work(async ({ payload }) => ran.push(payload.n));
    await untilStored([{ attempts: 0 }, { attempts: 0 }]);
    expect(ran.sort((a, b) => a - b)).toEqual([...Array(100).keys()]);
  });

  it('are tried again after their pauses, and then given up with their error', async () => {
    const pauses = [];
    work(({ retryInSeconds }) => {
      pauses.push(retryInSeconds);
      throw new Error('No\0 luck');
    });
    await add(1);
    await eventually(async () => expect((await stored())[0].minutes).toBeGreaterThanOrEqual(60));
    await makeDue();
    await untilStored([{ attempts: 3, run_at: null, error: 'Error: No luck' }]);
    expect(pauses).toEqual([expect.closeTo(0.01), expect.any(Number), null]);
  });

  it('fail alone at their timeout, or if their payload no longer fits', async () => {
    let signal;
    const type = { ...COUNT, timeoutSeconds: 0.2, retrySeconds: [] };
    await times(3, add);
    await dataSource.query(`UPDATE jobs SET payload = '{}' WHERE payload->>'n' = '2'`);
    work(async (job) => job.payload.n === 1 && (signal = job.signal) && new Promise(() => undefined), type);
    await untilStored([{ run_at: null }, { run_at: null }]);
    expect((await stored()).map(({ error }) => error).join()).toMatch(
      /^(?=.*Not done in 0.2 seconds)(?=.*"expected": "number")/s,
    );
    expect(signal.aborted).toBe(true);
  });

  it("are taken over when a dead worker's lease ends, but not for ever", async () => {
    const run = jest.fn(async () => undefined);
    const die = async (lease_seconds) =>
      (await claim(dataSource, [{ tenant_id: 1, type: 'count', queue: '', lease_seconds }], 1))[0];
    await add(1);
    for (let lost = 0; lost < 5; lost++) await eventually(async () => expect(await die(0)).toHaveLength(1));
    work(run);
    await untilStored([{ run_at: null, error: expect.stringContaining('never ended') }]);
    await stoppers.pop()();

    await dataSource.query('DELETE FROM jobs');
    await add(2);
    await eventually(async () => expect(await die(600)).toHaveLength(1));
    await add(3);
    work(run);
    await untilStored([{ minutes: 10 }]);
    await makeDue();
    await untilStored([]);
    expect(run.mock.calls.map(([{ payload }]) => payload.n)).toEqual([3, 2]);
  });

  it('run again if they are queued anew while they run', async () => {
    let runs = 0;
    work(
      async ({ id }) =>
        runs++ === 0 &&
        dataSource.query(enqueueSql(COUNT, `SELECT '${id}', 1, '', '{"n":1}'::json, 0, now() + interval '0.3 s'`)),
    );
    await add(1);
    await eventually(() => expect(runs).toBe(2));
    await untilStored([]);
  });

  it("are bounded, let another workspace's pass a stuck backlog, and finish before a shutdown", async () => {
    let release;
    const stuck = new Promise((resolve) => (release = resolve));
    const started = { 1: 0, 2: 0 };
    await dataSource.query(
      enqueueSql(COUNT, `SELECT n::text, 1, (n % 60)::text, '{"n":1}'::json, 0, now() FROM generate_series(1, 3000) n`),
    );
    const stop = work(async ({ tenantId }) => started[tenantId]++ >= 0 && tenantId === 1 && stuck);
    await eventually(() => expect(started[1]).toBe(1_000));
    await add(1, { tenantId: 2 });
    await eventually(() => expect(started).toEqual({ 1: 1_000, 2: 1 }));
    const stopped = stop();
    release();
    await stopped;
    expect(await stored()).toHaveLength(2_000);
  });

  it('refuse a payload that is too large or that JSON cannot carry, and are pruned after 30 days', async () => {
    await expect(add('x'.repeat(20_000))).rejects.toThrow('over 16 KB');
    await expect(add(new Date(), {}, { ...COUNT, payload: z.object({ n: z.date() }) })).rejects.toThrow(
      'Must be a date',
    );
    for (const days of [29, 31]) await add(days, { runAt: new Date(Date.now() - days * 86_400_000) });
    work(async () => undefined, { ...COUNT, name: 'other' });
    await untilStored([{ payload: { n: 29 } }]);
  });
});
