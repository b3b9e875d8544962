import fs, { cpSync, readdirSync, renameSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@ropeline/testing';
import { openDatabase } from '../src';
import { claimDataFolder } from '../src/embedded/data-folder';
import { flushPath } from '../src/embedded/flush';
import { locate } from './support';

const listing = (folder) =>
  ['.', ...readdirSync(folder, { recursive: true, encoding: 'utf8' })].map((name) => {
    const { size, ctimeMs } = statSync(join(folder, name));
    return `${name} ${size} ${ctimeMs}`;
  });

afterEach(() => jest.restoreAllMocks());

describe('a folder that is not whole', () => {
  let folder, cluster;
  beforeAll(async () => {
    ({ folder } = await locate('embedded'));
    cluster = join(folder, 'postgres');
  });

  async function expectRefusal(message, at = folder) {
    const before = listing(folder);
    await expect(openDatabase({ folder: at }, [])).rejects.toThrow(message);
    expect(listing(folder)).toEqual(before);
  }

  it.each([
    ['PG_VERSION', 'PG_VERSION'],
    ['global/pg_control', 'global/pg_control'],
    ['base', 'base/5/PG_VERSION and 1 more'],
    ['pg_notify', 'pg_notify'],
    ['pg_wal', 'the files of pg_wal'],
    ['pg_xact/0000', 'the files of pg_xact'],
  ])('is refused untouched without %s', async (piece, named) => {
    const aside = join(scratchFolder(), 'aside');
    renameSync(join(cluster, piece), aside);
    await expectRefusal(`lacks ${named}. Put back`).finally(() => renameSync(aside, join(cluster, piece)));
  });

  it('is refused untouched if it is the cluster itself', () => expectRefusal('Name the folder above it', cluster));

  it('is refused untouched, with the way over, if another major version made it', async () => {
    writeFileSync(join(cluster, 'PG_VERSION'), '16\n');
    await expectRefusal(/made by PostgreSQL 16.*ropeline backup.*ropeline restore/);
  });

  it('is refused if it links to a disk that is not there', async () => {
    const linking = scratchFolder();
    symlinkSync(join(linking, 'unmounted'), join(linking, 'postgres'));
    await expect(openDatabase({ folder: linking }, [])).rejects.toThrow('lacks PG_VERSION');
    expect(readdirSync(linking)).toEqual(['postgres']);
  });
});

describe('what a crash leaves', () => {
  let crashed, tableFile;
  beforeAll(async () => {
    const location = await locate('embedded');
    await using database = await openDatabase(location, []);
    const query = (sql) => database.dataSource.query(sql);
    await query('CREATE TABLE idle (n int); CREATE TABLE things (n int)');
    await query('CHECKPOINT');
    await query('INSERT INTO things VALUES (1)');
    [tableFile] = await query(`SELECT pg_relation_filepath('things') AS things, pg_relation_filepath('idle') AS idle`);
    crashed = scratchFolder();
    cpSync(location.folder!, crashed, { recursive: true });
  });

  it('is recovered and flushed, even with an empty postmaster.pid', async () => {
    writeFileSync(join(crashed, 'postgres/postmaster.pid'), '');
    const flushed = new Set();
    jest.spyOn(fs, 'fsyncSync').mockImplementation((descriptor) => void flushed.add(fs.fstatSync(descriptor).ino));
    await using database = await openDatabase({ folder: crashed }, []);
    for (const file of [tableFile.things, 'global/pg_control', 'pg_xact/0000', 'pg_wal'])
      expect([file, flushed.has(statSync(join(crashed, 'postgres', file)).ino)]).toEqual([file, true]);
    expect(await database.dataSource.query('SELECT n FROM things')).toEqual([{ n: 1 }]);
  });

  it("is refused without a table's file", async () => {
    rmSync(join(crashed, 'postgres', tableFile.idle));
    await expect(openDatabase({ folder: crashed }, [])).rejects.toThrow(`lacks ${tableFile.idle}.`);
  });

  it("is refused with PostgreSQL's reason if it is damaged", async () => {
    writeFileSync(join(crashed, 'postgres/global/pg_control'), Buffer.alloc(8192, 1));
    await expect(openDatabase({ folder: crashed }, [])).rejects.toThrow(/cannot start.*(incompatible|checksum)/);
  });
});

it('lends a folder to one holder at a time, by a file that Windows can lock', () => {
  const folder = scratchFolder();
  const open = jest.spyOn(fs, 'openSync');
  const { release } = claimDataFolder(folder);
  expect(open).toHaveBeenCalledWith(join(folder, 'lock'), 'a+', 0o600);
  expect(() => claimDataFolder(folder)).toThrow('another Ropeline process');
  release();
  claimDataFolder(folder).release();
});

it('lets a system refuse to flush a directory, as Windows does, but not a file', () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'file'), '');
  jest.spyOn(fs, 'fsyncSync').mockImplementation(() => {
    throw Object.assign(new Error('refused'), { code: 'EPERM' });
  });
  expect(() => flushPath(folder, 'r')).not.toThrow();
  expect(() => flushPath(join(folder, 'file'), 'r+')).toThrow('refused');
});
