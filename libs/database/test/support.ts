import { copyEmptyEmbeddedDatabase, createDatabase, scratchFolder } from '@ropeline/testing';

export async function locate(mode) {
  if (mode === 'postgres') return { url: await createDatabase() };
  const folder = scratchFolder();
  copyEmptyEmbeddedDatabase(folder);
  return { folder };
}

export function migration(name, sql, transaction?) {
  return class {
    name = name;
    transaction = transaction;
    async up(runner) {
      for (const statement of [sql].flat()) await runner.query(statement);
    }
  };
}
