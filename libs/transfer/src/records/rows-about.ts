import type { Statement } from '@ropeline/database';
import type { EntityManager } from 'typeorm';
import type { Resource } from './import.entities';

/** One person, among the failed rows of one kind of import. */
export interface RowsAbout {
  tenantId: number;
  resource: Resource;
  email: string;
}

export interface FailedRow {
  import_id: string;
  cells: string[];
  reason: string;
}

/**
 * A row with their address, or one whose address was not valid and that has theirs, whole, in a cell. The pattern is slow, so it
 * gets only the rows that pass a plain search.
 */
const IS_ABOUT = String.raw`tenant_id = $1 AND row_number > 0
  AND import_id = ANY(ARRAY(SELECT id FROM imports WHERE tenant_id = $1 AND resource = $2))
  AND coalesce(email = $3, strpos(lower(cells), $3) > 0
    AND lower(cells) ~ ('[^[:alnum:]._+-]' || regexp_replace($3, '[[:punct:]]', '\\\&', 'g') || '(?![.-]?[[:alnum:]])'))`;

/** Newest first. */
export function findFailedRows(
  manager: EntityManager,
  { tenantId, resource, email }: RowsAbout,
  limit: number,
): Promise<FailedRow[]> {
  return manager.query(
    `SELECT import_id, cells::json, reason FROM import_rows WHERE ${IS_ABOUT} ORDER BY import_id DESC, row_number LIMIT ${limit}`,
    [tenantId, resource, email],
  );
}

export function eraseFailedRowsStatement({ tenantId, resource, email }: RowsAbout): Statement {
  return {
    sql: `WITH erased AS (DELETE FROM import_rows WHERE ${IS_ABOUT} RETURNING import_id)
      UPDATE imports SET failed_rows_kept = failed_rows_kept - count
      FROM (SELECT import_id, count(*) FROM erased GROUP BY 1) lost WHERE id = import_id`,
    parameters: [tenantId, resource, email],
  };
}
