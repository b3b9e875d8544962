import { pascalCase } from '@ropeline/fields';

const NEW_INDEX = /^(CREATE (?:UNIQUE )?INDEX)(?: CONCURRENTLY)? ("[^"]+") ON ("[^"]+")/;

const CAUTIONS: [RegExp, string][] = [
  [/ DROP COLUMN /, 'This deletes data'],
  [
    /^ALTER TABLE .* ALTER (?:COLUMN )?"[^"]+" TYPE /,
    'This may round or cut off stored values, and locks the table while it runs',
  ],
  [/^ALTER TABLE .* RENAME /, 'Processes of the last version fail after this'],
  [
    / ADD "[^"]+" (?!.*(?:DEFAULT|GENERATED|SERIAL)).*NOT NULL/,
    'This fails if the table has rows. Give the column a default, or make it nullable',
  ],
  [/ SET NOT NULL/, 'This fails if any row has a null'],
  [/^(?:CREATE UNIQUE INDEX|ALTER TABLE .* UNIQUE \()/, 'This fails if stored rows share a value'],
  [/UNIQUE (?:INDEX [^(]*)?\((?![^)]*_id")/, 'This is unique across all workspaces. Add tenant_id to it'],
];

export interface MigrationFile {
  name: string;
  source: string;
}

/** An index on a table that is there already gets a migration of its own, which lets writes go on while it is built. */
export function migrationFiles(name: string, time: number, changes: string[]): MigrationFile[] {
  const isOnOldTable = (sql: string) => {
    const table = NEW_INDEX.exec(sql)?.[3];
    return table !== undefined && !changes.some((other) => other.startsWith(`CREATE TABLE ${table} `));
  };
  const plain = changes.filter((sql) => !isOnOldTable(sql)).map((sql) => sql.replace(NEW_INDEX, '$1 $2 ON $3'));
  // A build that was cut short leaves an invalid index behind.
  const concurrent = changes
    .filter(isOnOldTable)
    .flatMap((sql) => [
      `DROP INDEX CONCURRENTLY IF EXISTS ${NEW_INDEX.exec(sql)![2]}`,
      sql.replace(NEW_INDEX, '$1 CONCURRENTLY $2 ON $3'),
    ]);

  if (concurrent.length === 0) return [fileOf(name, time, plain)];
  const outside = 'readonly transaction = false;\n\n';
  if (plain.length === 0) return [fileOf(name, time, concurrent, outside)];
  return [fileOf(name, time, plain), fileOf(`${name}-indexes`, time + 1, concurrent, outside)];
}

/** What to know before running these on a database that is in use. */
export function cautions(changes: string[]): string[] {
  return changes.flatMap((sql) =>
    CAUTIONS.flatMap(([pattern, caution]) => (pattern.test(sql) ? `${caution}: ${sql}` : [])),
  );
}

function fileOf(name: string, time: number, statements: string[], members = ''): MigrationFile {
  const calls = (statements.length > 0 ? statements : ['']).map(
    (sql) => `await runner.query(\`${sql.replace(/[`\\]|\$\{/g, '\\$&')}\`);`,
  );
  const source = `import type { Migration } from '@ropeline/database';
    import type { QueryRunner } from 'typeorm';

    export class ${pascalCase(name)}${time} implements Migration {
      ${members}async up(runner: QueryRunner): Promise<void> {
        ${calls.join('\n')}
      }
    }`;
  return { name: `${time}-${name}.ts`, source };
}
