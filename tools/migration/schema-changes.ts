import { describeTables } from '@ropeline/database';
import { StartupError } from '@ropeline/errors';
import type { DataSource, EntityMetadata } from 'typeorm';

/** The SQL that takes a migrated database to what these entities describe. It may change that database. */
export async function schemaChanges(dataSource: DataSource, entities: readonly unknown[]): Promise<string[]> {
  const own = dataSource.entityMetadatas.filter(({ target }) => entities.includes(target));
  const retyping = await typeChanges(dataSource, own);
  for (const sql of retyping) {
    await dataSource.query(sql).catch(({ message }: Error) => {
      throw new StartupError(
        `Cannot change a column's type: ${message}. Add --empty, and write this one by hand:\n  ${sql}`,
      );
    });
  }

  for (const metadata of dataSource.entityMetadatas) metadata.synchronize = own.includes(metadata);
  const { upQueries } = await dataSource.driver.createSchemaBuilder().log();
  return [...retyping, ...upQueries.map(({ query }) => query.trim().replace(/ {2,}/g, ' '))];
}

/** TypeORM would drop such a column and add it again, empty. */
async function typeChanges(dataSource: DataSource, entities: EntityMetadata[]): Promise<string[]> {
  await using runner = dataSource.createQueryRunner();
  const tables = await runner.getTables(entities.map(({ tablePath }) => tablePath));
  return entities.flatMap(({ tablePath, columns }) =>
    columns.flatMap((column) => {
      const stored = tables.find(({ name }) => name === tablePath)?.findColumnByName(column.databaseName);
      if (!stored) return [];
      const wanted = Object.assign(stored.clone(), {
        type: dataSource.driver.normalizeType(column),
        length: column.length,
        isArray: column.isArray,
        precision: column.precision,
        scale: column.scale,
      });
      if (wanted.type === stored.type && wanted.length === stored.length && wanted.isArray === stored.isArray)
        return [];
      const alter = `ALTER TABLE "${tablePath}" ALTER "${stored.name}"`;
      const enumName = `"${column.enumName ?? `${tablePath}_${stored.name.toLowerCase()}_enum`}"`;
      const labels = column.enum?.map((label) => `'${String(label).replaceAll("'", "''")}'`).join(', ');
      const type = labels ? `${enumName}${wanted.isArray ? '[]' : ''}` : dataSource.driver.createFullType(wanted);
      // An explicit cast to a shorter type would cut values off, where this one refuses them.
      const cast = wanted.length ? '' : ` USING "${stored.name}"::${type}`;
      return [
        ...(labels ? [`CREATE TYPE ${enumName} AS ENUM (${labels})`] : []),
        // It might not fit the new type. TypeORM then sets the entity's.
        ...(stored.default ? [`${alter} DROP DEFAULT`] : []),
        `${alter} TYPE ${type}${cast}`,
      ];
    }),
  );
}

export async function tablesWithoutEntity(dataSource: DataSource): Promise<string[]> {
  const described = dataSource.entityMetadatas.map(({ tablePath }) => tablePath);
  const tables = await describeTables(dataSource.manager);
  return tables.map(({ table }) => table.replaceAll('"', '')).filter((table) => !described.includes(table));
}
