const ROWS_AT_ONCE = 500;

/** Runs one statement by itself, in the workspace's turn. */
export type InTurn = <Result>(sql: string, parameters: unknown[]) => Promise<Result>;

/** A foreign key that deletes `table`'s rows with their parent. */
interface Cascade {
  parent: string;
  parentColumn: string;
  table: string;
  column: string;
  type: string;
  isOfRoot: boolean;
}

/** From the catalogue, because a process may not run the apps whose tables these are. */
const CASCADES = `
  SELECT confrelid::regclass::text AS parent, quote_ident(referred.attname) AS "parentColumn", conrelid::regclass::text AS table,
    quote_ident(own.attname) AS column, format_type(own.atttypid, NULL) AS type,
    confrelid = $1::text::regclass AND referred.attname = 'id' AS "isOfRoot"
  FROM pg_constraint
    JOIN pg_attribute own ON own.attrelid = conrelid AND own.attnum = conkey[1]
    JOIN pg_attribute referred ON referred.attrelid = confrelid AND referred.attnum = confkey[1]
  WHERE contype = 'f' AND confdeltype = 'c' AND cardinality(conkey) = 1 AND conparentid = 0 ORDER BY conrelid DESC`;

/** Deletes all that would cascade from a row, from the leaves up, a few rows to a statement. */
export async function deleteOwnedRows(inTurn: InTurn, table: string, id: string | number): Promise<void> {
  const cascades = await inTurn<Cascade[]>(CASCADES, [table]);
  for (const cascade of cascades.filter(({ isOfRoot }) => isOfRoot))
    await deleteChildren(inTurn, cascades, cascade, [String(id)]);
}

async function deleteChildren(
  inTurn: InTurn,
  cascades: Cascade[],
  { table, column, type }: Cascade,
  parents: string[],
): Promise<void> {
  // Leaving this table out from here on ends any cycle.
  const others = cascades.filter((cascade) => cascade.table !== table);
  const below = others.filter(({ parent }) => parent === table);
  const belongs = `${column} = ANY($1::text[]::${type}[])`;
  const keys = below.map(({ parentColumn }) => `${parentColumn}::text`).join(', ');
  const select = `SELECT ctid::text, ARRAY[${keys}]::text[] AS keys FROM ${table} WHERE ${belongs} LIMIT ${ROWS_AT_ONCE}`;

  for (;;) {
    const rows = await inTurn<{ ctid: string; keys: string[] }[]>(select, [parents]);
    if (rows.length === 0) return;
    for (const [index, cascade] of below.entries())
      await deleteChildren(
        inTurn,
        others,
        cascade,
        rows.map((row) => row.keys[index]!),
      );
    // A ctid may have passed to another row meanwhile, so it is not enough alone.
    await inTurn(`DELETE FROM ${table} WHERE ctid = ANY($2::text[]::tid[]) AND (${belongs}) IS TRUE`, [
      parents,
      rows.map(({ ctid }) => ctid),
    ]);
    if (rows.length < ROWS_AT_ONCE) return;
  }
}
