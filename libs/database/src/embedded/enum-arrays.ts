import type { PGlite } from '@electric-sql/pglite';

/** Has PGlite treat arrays of enums as node-postgres does, which TypeORM relies on: taken as lists, and given as text. */
export async function adaptEnumArrays(pglite: PGlite): Promise<void> {
  await pglite.refreshArrayTypes();
  const { rows } = await pglite.query<{ typarray: number }>(`SELECT typarray FROM pg_type WHERE typtype = 'e'`);
  for (const { typarray } of rows) pglite.parsers[typarray] = (text) => text;
}
