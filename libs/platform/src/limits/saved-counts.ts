import { inOrder, prepared } from '@ropeline/database';
import type { EntityManager } from 'typeorm';
import type { SavedCount } from './saved-count.entity';

const LOCK_SPACE = 7_673_020;

export type Copy = Omit<SavedCount, 'expires_at'>;

export function idOf({ workspace_id, name }: Pick<Copy, 'workspace_id' | 'name'>): string {
  return `${workspace_id} ${name}`;
}

/** In order, so that two processes cannot deadlock. */
export function lockWorkspaces(manager: EntityManager, ids: string[]): Promise<unknown> {
  return manager.query(
    prepared(`SELECT count(pg_advisory_xact_lock(${LOCK_SPACE}, key))
      FROM (SELECT hashtext(id) AS key FROM unnest($1::text[]) id ORDER BY 1) keys`),
    [ids],
  );
}

/** Gives the workspaces' copies by `idOf`. */
export async function lockAndRead(manager: EntityManager, workspaceIds: string[]): Promise<Map<string, Copy>> {
  const read = prepared(
    'SELECT workspace_id, name, generation, buckets FROM saved_counts WHERE workspace_id = ANY($1::text[])',
  );
  const [, copies] = await inOrder(
    () => lockWorkspaces(manager, workspaceIds),
    () => manager.query<Copy[]>(read, [workspaceIds]),
  );
  return new Map(copies.map((copy) => [idOf(copy), copy]));
}

export async function saveCopies(manager: EntityManager, copies: Copy[]): Promise<void> {
  if (copies.length === 0) return;
  await manager.query(
    prepared(`INSERT INTO saved_counts (workspace_id, name, generation, buckets, expires_at)
      SELECT workspace_id, name, generation, buckets, to_timestamp(coalesce((buckets -> -1 ->> 1)::float, 0))
      FROM json_to_recordset($1) given (workspace_id text, name text, generation text, buckets json)
      WHERE EXISTS (SELECT FROM workspaces WHERE id = workspace_id AND deleted_at IS NULL)
      ON CONFLICT (workspace_id, name) DO UPDATE SET buckets = excluded.buckets, expires_at = excluded.expires_at`),
    [JSON.stringify(copies)],
  );
}
