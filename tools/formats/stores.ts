import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';
import {
  Child,
  createDatabase,
  findProgram,
  Installation,
  PostgresServer,
  scratchFolder,
  sql,
} from '@ropeline/testing';
import type { Release } from './release';

/** Saves the data as an embedded folder, a backup and a PostgreSQL dump. The release copies it, so one record fits all three. */
export async function saveStores(release: Release, folder: string): Promise<void> {
  await release.stop();
  await archive(release.installation.env.ROPELINE_DATA_DIR!, join(folder, 'embedded.tar.br'));
  const backup = join(folder, 'backup.gz');
  await release.installation.run(['backup', backup]).succeeded();

  const postgres = await PostgresServer.start();
  const url = await createDatabase(postgres.url);
  const copy = await Installation.create('postgres', { checkout: release.checkout, env: { DATABASE_URL: url } });
  await copy.run(['restore', backup]).succeeded();
  await assertEveryTableHasRows(url);
  await new Child(findProgram('pg_dump')!, [
    '--format=custom',
    `--file=${join(folder, 'postgres.dump')}`,
    url,
  ]).succeeded();
  await postgres.stop();
}

/** Brotli's wide window finds the pages that the cluster's databases and its log share, which gzip cannot. */
async function archive(dataFolder: string, file: string): Promise<void> {
  const tar = join(scratchFolder(), 'data.tar');
  await new Child('tar', ['-cf', tar, '--owner=0', '--group=0', '--numeric-owner', '-C', dataFolder, '.']).succeeded();
  const params = { [constants.BROTLI_PARAM_QUALITY]: 10, [constants.BROTLI_PARAM_LGWIN]: 24 };
  writeFileSync(file, brotliCompressSync(readFileSync(tar), { params }));
}

async function assertEveryTableHasRows(url: string): Promise<void> {
  const tables = await sql<{ name: string }>(
    url,
    `SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public' AND tablename !~ '^migrations'`,
  );
  for (const { name } of tables) {
    if ((await sql(url, `SELECT FROM ${name} LIMIT 1`)).length === 0)
      throw new Error(`The table ${name} is empty. Make tools/formats use it.`);
  }
  console.log(`All ${tables.length} tables have rows.`);
}
