import type { DataSource } from 'typeorm';

/** With fewer, the planner mostly guesses how many rows a LIKE pattern matches. */
const BOUNDS = 101;
const SAMPLED_ROWS = 3_000;

const COARSE_COLUMNS = `
  SELECT nspname AS schema, relname AS table, attname AS column, 100 * ${SAMPLED_ROWS} / reltuples AS percent,
    indrelid::regclass::text AS "tableSql", quote_ident(attname) AS "columnSql"
  FROM pg_index JOIN pg_opclass ON pg_opclass.oid = indclass[0] JOIN pg_class ON pg_class.oid = indrelid
    JOIN pg_namespace ON pg_namespace.oid = relnamespace JOIN pg_attribute ON attrelid = indrelid AND attnum = indkey[0]
  WHERE opcname = 'gin_trgm_ops' AND reltuples > ${SAMPLED_ROWS} AND ${BOUNDS} > (
    SELECT array_length(histogram_bounds, 1) FROM pg_stats
    WHERE schemaname = nspname AND tablename = relname AND pg_stats.attname = pg_attribute.attname AND NOT inherited)`;

interface CoarseColumn extends Record<'schema' | 'table' | 'column' | 'tableSql' | 'columnSql', string> {
  percent: number;
}

/**
 * Gives each searched column a full histogram. With the coarse one, the planner takes two rare letters for common ones, and reads
 * every row in order. ANALYZE would make it only from a sample ten times as large, while everything waits.
 */
export async function refineSearchStatistics(dataSource: DataSource): Promise<void> {
  const fractions = Array.from({ length: BOUNDS }, (_, index) => index / (BOUNDS - 1));
  for (const coarse of await dataSource.query<CoarseColumn[]>(COARSE_COLUMNS)) {
    await dataSource.query(
      `SELECT pg_restore_attribute_stats('schemaname', $1::text, 'relname', $2::text, 'attname', $3::text, 'inherited', false,
         'histogram_bounds', (percentile_disc($4::float[]) WITHIN GROUP (ORDER BY ${coarse.columnSql}))::text)
       FROM ${coarse.tableSql} TABLESAMPLE SYSTEM ($5) HAVING count(${coarse.columnSql}) > 0`,
      [coarse.schema, coarse.table, coarse.column, fractions, coarse.percent],
    );
  }
}
