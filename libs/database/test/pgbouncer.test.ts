import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  Child,
  createDatabase,
  describeWith,
  findProgram,
  freePort,
  scratchFolder,
  sql,
  times,
} from '@ropeline/testing';
import { openDatabase, prepared } from '../src';

describeWith('initdb', 'pgbouncer')('PostgreSQL behind PgBouncer', () => {
  const open = (url) => openDatabase({ url, claim: { alone: true, onLost: jest.fn() } }, []);
  let bouncer;

  async function pooled(...settings) {
    const { port: serverPort, pathname } = new URL(await createDatabase());
    const [folder, port] = [scratchFolder(), await freePort()];
    chmodSync(folder, 0o755);
    writeFileSync(
      join(folder, 'pgbouncer.ini'),
      `[databases]\n* = host=127.0.0.1 port=${serverPort} user=postgres\n[pgbouncer]\n` +
        [`listen_port=${port}`, 'listen_addr=127.0.0.1', 'unix_socket_dir=', 'auth_type=any', ...settings, ''].join(
          '\n',
        ),
    );
    // It refuses to run as root.
    const user = process.getuid() === 0 ? ['--user=nobody'] : [];
    bouncer = new Child(findProgram('pgbouncer'), [...user, join(folder, 'pgbouncer.ini')]);
    await bouncer.printed(/process up/);
    return `postgres://postgres@127.0.0.1:${port}${pathname}`;
  }
  afterEach(() => bouncer.stop('SIGKILL'));

  it('works in session mode, on connections that an earlier process has used', async () => {
    const url = await pooled('pool_mode=session');
    for (const start of [1, 2]) {
      await using database = await open(url);
      const query = prepared(`SELECT $1::int AS start, current_setting('enable_seqscan') AS scans`);
      const results = await Promise.all(Array.from({ length: 12 }, () => database.dataSource.query(query, [start])));
      expect(results).toEqual(Array(12).fill([{ start, scans: 'off' }]));
      await expect(open(url)).rejects.toThrow('Another Ropeline process');
    }
  });

  it.each([
    ['pool_mode=transaction', 'server_round_robin=0'],
    ['pool_mode=transaction', 'server_round_robin=1'],
    ['pool_mode=transaction', 'default_pool_size=1'],
    ['pool_mode=statement', 'server_round_robin=0'],
  ])('is refused with %s and %s, and leaves nothing in the pool', async (...settings) => {
    const url = await pooled(...settings, 'ignore_startup_parameters=options');
    await expect(open(url)).rejects.toThrow('session mode');

    let isBusy = true;
    const traffic = times(4, async () => {
      while (isBusy) await sql(url, 'SELECT pg_sleep(0.005)');
    });
    await expect(openDatabase({ url }, []).finally(() => (isBusy = false))).rejects.toThrow('session mode');
    await traffic;
    expect(await sql(url, 'SHOW enable_seqscan')).toEqual([{ enable_seqscan: 'on' }]);
  });

  it('says so when the pool has no room', async () => {
    await expect(open(await pooled('default_pool_size=1'))).rejects.toThrow('11 connections');
  });
});
