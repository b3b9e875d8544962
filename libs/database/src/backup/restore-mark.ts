/**
 * A restore takes several transactions, as its migrations do. Until its last, a table marks the database as unfinished and lists
 * what was there before. So no server starts on half of a backup, and what a failed restore has made can be dropped.
 */
import { StartupError } from '@ropeline/errors';
import type { EntityManager } from 'typeorm';

const MARK = 'unfinished_restore';

/** What a migration can make, apart from extensions and what goes with a table. */
const OBJECTS = `
  SELECT tableoid AS catalog, oid AS id FROM (
    SELECT tableoid, oid, relowner AS owner FROM pg_class WHERE relkind IN ('r', 'p', 'v', 'm', 'S')
    UNION ALL SELECT tableoid, oid, proowner FROM pg_proc
    UNION ALL SELECT tableoid, oid, typowner FROM pg_type WHERE typtype IN ('e', 'd')
  ) object WHERE oid >= 16384 AND pg_get_userbyid(owner) = current_user
    AND NOT EXISTS (SELECT FROM pg_depend WHERE classid = object.tableoid AND objid = object.oid AND deptype IN ('e', 'i'))`;

export async function markUnfinished(manager: EntityManager): Promise<void> {
  await manager.query(`CREATE TABLE ${MARK} AS ${OBJECTS}`);
}

export async function markFinished(manager: EntityManager): Promise<void> {
  await manager.query(`DROP TABLE ${MARK}`);
}

export async function assertFinished(manager: EntityManager): Promise<void> {
  if (await isUnfinished(manager))
    throw new StartupError('A restore into this database is running, or was cut short. Wait for it, or run it again.');
}

/** Drops all that an unfinished restore has made, and its mark. */
export async function undoUnfinished(manager: EntityManager): Promise<void> {
  if (!(await isUnfinished(manager))) return;
  const made = await manager.query<{ type: string; identity: string }[]>(
    `SELECT type, identity FROM (${OBJECTS} EXCEPT SELECT catalog, id FROM ${MARK}) made, pg_identify_object(catalog, id, 0)`,
  );
  await manager.query(
    [
      ...made.map(({ type, identity }) => `DROP ${type} IF EXISTS ${identity} CASCADE`),
      `DROP TABLE IF EXISTS ${MARK}`,
    ].join(';'),
  );
}

async function isUnfinished(manager: EntityManager): Promise<boolean> {
  return (await manager.query<unknown[]>(`SELECT WHERE to_regclass('${MARK}') IS NOT NULL`)).length > 0;
}
