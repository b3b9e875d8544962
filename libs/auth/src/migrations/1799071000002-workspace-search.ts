import { backfill, type Migration } from '@ropeline/database';
import { searchTextOf } from '@ropeline/fields';
import type { QueryRunner } from 'typeorm';

const INDEXES = {
  workspaces_by_search: 'USING gin (search_text gin_trgm_ops) WITH (fastupdate = off)',
  workspaces_by_name: '(lower(name), id)',
  workspaces_by_founder: '(founder) WHERE founder IS NOT NULL',
  workspaces_by_external_id: '(external_id) WHERE external_id IS NOT NULL AND deleted_at IS NULL',
};

/** It commits as it goes, and carries on where it was cut short. */
export class WorkspaceSearch1799071000002 implements Migration {
  readonly transaction = false;

  async up(runner: QueryRunner): Promise<void> {
    await runner.query('CREATE EXTENSION IF NOT EXISTS pg_trgm');
    await backfill<{ id: string; name: string }>(runner, {
      select: `SELECT id, name FROM workspaces WHERE search_text = ''`,
      change: ({ id, name }) => ({ id, text: searchTextOf({ name }) }),
      update: `UPDATE workspaces SET search_text = text FROM json_to_recordset($1) given (id text, text text) WHERE workspaces.id = given.id`,
    });
    for (const [name, definition] of Object.entries(INDEXES)) {
      const kind = name === 'workspaces_by_external_id' ? 'UNIQUE INDEX' : 'INDEX';
      await runner.query(`DROP INDEX CONCURRENTLY IF EXISTS ${name}`);
      await runner.query(`CREATE ${kind} CONCURRENTLY ${name} ON workspaces ${definition}`);
    }
  }
}
