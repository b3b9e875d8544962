/**
 * `npm run migration -- PROJECT NAME [--empty]` writes a project's next migration from the change in its entities.
 * `npm run migration -- --check` fails if any entity and its table differ. Both work on a throw-away database.
 */
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { APPS } from '@ropeline/apps';
import { assertEntitiesListed, openDatabase } from '@ropeline/database';
import { StartupError } from '@ropeline/errors';
import { tablesOf } from '@ropeline/platform';
import type { DataSource } from 'typeorm';
import { migrationsSource } from '../codegen/projects';
import { writeFile, writeGenerated } from '../codegen/write-file';
import { cautions, migrationFiles } from './migration-source';
import { schemaChanges, tablesWithoutEntity } from './schema-changes';

const TABLES = tablesOf(APPS);
const projectOf = (owner: string) => owner.replaceAll('_', '-');

async function check(dataSource: DataSource): Promise<void> {
  const faults = (await tablesWithoutEntity(dataSource)).map((table) => `The table ${table} has no entity.`);
  for (const { owner, entities } of TABLES) {
    const changes = await schemaChanges(dataSource, entities);
    if (changes.length > 0)
      faults.push(`Run \`npm run migration -- ${projectOf(owner)} NAME\`, for:`, ...changes.map((sql) => `  ${sql}`));
  }
  if (faults.length > 0) throw new StartupError(['Entities and migrations have drifted apart.', ...faults].join('\n'));
}

function writer([project = '', ...words]: string[], isEmpty: boolean): (dataSource: DataSource) => Promise<void> {
  const name = words
    .join('-')
    .replace(/(?<=[a-z\d])(?=[A-Z])|[\W_]+/g, '-')
    .toLowerCase();
  const tables = TABLES.find(({ owner }) => projectOf(owner) === project);
  if (!tables || !/^[a-z]/.test(name)) {
    const projects = TABLES.map(({ owner }) => projectOf(owner)).join(', ');
    throw new StartupError(
      `Usage: npm run migration -- PROJECT NAME\nThe projects are ${projects}. A new app needs \`npm run generate\` first.`,
    );
  }

  return async (dataSource) => {
    const changes = isEmpty ? [] : await schemaChanges(dataSource, tables.entities);
    if (changes.length === 0 && !isEmpty)
      throw new StartupError(`The entities of ${project} match its migrations. Add --empty for one to write by hand.`);
    const times = TABLES.flatMap(({ migrations }) => migrations.map((type) => Number(type.name.slice(-13)) + 1));
    const folder = `${existsSync(`apps/${project}`) ? 'apps' : 'libs'}/${project}/src/migrations`;
    for (const file of migrationFiles(name, Math.max(Date.now(), ...times), changes))
      await writeFile(`${folder}/${file.name}`, file.source);
    await writeGenerated(`${folder}/index.ts`, migrationsSource(folder));
    for (const caution of cautions(changes)) console.warn(caution);
  };
}

const args = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), 'ropeline-migration-'));
try {
  const work = args.includes('--check')
    ? check
    : writer(
        args.filter((arg) => arg !== '--empty'),
        args.includes('--empty'),
      );
  assertEntitiesListed(TABLES);
  await using database = await openDatabase({ folder }, TABLES);
  await work(database.dataSource);
} catch (error) {
  if (!(error instanceof StartupError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
} finally {
  rmSync(folder, { recursive: true, force: true });
}
