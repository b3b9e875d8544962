import { StartupError } from '@ropeline/errors';
import type { DataSource } from 'typeorm';
import { readLedgers } from '../migrate';
import { PLAN_FREELY } from '../planner-settings';
import { LIST_BYTES, type Marker } from './backup-format';
import { describeTables, readSequences } from './catalog';
import { assertFinished } from './restore-mark';

/** FETCH counts rows, and this counts bytes. A block has no result, so it leaves the list in settings of the transaction. */
const FETCH_LIST = `DO $$
  DECLARE
    source refcursor := 'rows';
    next text;
    list text[] := '{}';
    bytes bigint := 0;
  BEGIN
    WHILE bytes < ${LIST_BYTES} LOOP
      FETCH source INTO next;
      EXIT WHEN NOT FOUND;
      list := array_append(list, next);
      bytes := bytes + octet_length(next);
    END LOOP;
    PERFORM set_config('ropeline.list', array_to_string(list, ','), true), set_config('ropeline.count', cardinality(list)::text, true);
  END $$`;
const READ_LIST = `SELECT current_setting('ropeline.list') AS json, current_setting('ropeline.count')::int AS count`;

/** Every table in the catalogue, from one snapshot, so it is consistent while servers go on writing. */
export async function* backUp(dataSource: DataSource): AsyncGenerator<string> {
  await using runner = dataSource.createQueryRunner();
  const { manager } = runner;
  const line = (marker: Marker) => `${JSON.stringify(marker)}\n`;
  try {
    if (Object.keys(await readLedgers(manager)).length === 0)
      throw new StartupError('There is no Ropeline database here to back up.');
    await assertFinished(manager);
    // The locks come before the snapshot, to which a table that a migration had rewritten since would look empty.
    const tables = (await describeTables(manager)).map(({ table }) => table).join(', ');
    await manager.query(`BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL idle_in_transaction_session_timeout = 0;
      ${PLAN_FREELY}; LOCK ${tables} IN ACCESS SHARE MODE`);
    const migrations = await readLedgers(manager);
    const definitions = await describeTables(manager);
    yield line({ ropeline_backup: 1, migrations });

    let rows = 0;
    for (const definition of definitions) {
      yield line(definition);
      const source = `${definition.isPartitioned ? '' : 'ONLY '}${definition.table}`;
      const columns = definition.columns.map(({ name, isText }) => (isText ? `${name}::text` : name)).join(', ');
      await manager.query(
        `DECLARE rows NO SCROLL CURSOR FOR SELECT to_json(each.*)::text FROM (SELECT ${columns} FROM ${source}) each`,
      );
      for (;;) {
        await manager.query(FETCH_LIST);
        const [{ json, count }] = await manager.query<[{ json: string; count: number }]>(READ_LIST);
        if (count === 0) break;
        rows += count;
        yield `[${json}]\n`;
      }
      await manager.query('CLOSE rows');
    }
    yield line({ end: true, rows, sequences: await readSequences(manager) });
  } finally {
    await manager.query('ROLLBACK');
  }
}
