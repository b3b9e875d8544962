import { BY_CREATION, BY_ID, Conditions, type Page, type PageQuery, paginate, type Sort } from '@ropeline/database';
import { normalizeEmail } from '@ropeline/fields';
import type { Repository } from 'typeorm';
import { Member } from '../members/member.entity';
import type { Operator, RequestContext } from '../principal';
import type { Workspace } from './workspace.entities';

export const WORKSPACE_SORTS = {
  ...BY_CREATION,
  name: { terms: [{ sql: 'lower(name)', type: 'text' }, BY_ID], direction: 'asc' },
} satisfies Record<string, Sort>;

const WORKSPACE_ID = /^ws_[\da-f]{32}$/;

export interface WorkspaceQuery extends PageQuery<keyof typeof WORKSPACE_SORTS> {
  search?: string;
  external_id?: string;
}

/** A search for a workspace's id, or for a member's whole address, is exact. Any other is for words. */
export async function listWorkspaces(
  context: RequestContext<Operator>,
  workspaces: Repository<Workspace>,
  query: WorkspaceQuery,
): Promise<Page<Workspace>> {
  const search = query.search?.trim() ?? '';
  const email = normalizeEmail(search);
  const where = new Conditions().match('external_id = ?', query.external_id);
  if (WORKSPACE_ID.test(search)) where.match('id = ?', search);
  else if (search.includes('@') && (await workspaces.manager.existsBy(Member, { email }))) {
    const theirs = `id = ANY(ARRAY(SELECT workspace_id FROM members WHERE email = ${where.bind(email)}))`;
    where.match(`${theirs} OR lower(name) = lower(?::text) OR external_id = ?`, search);
  } else where.search('search_text', search);

  const tally = where.values.length === 0 ? { table: 'workspace_counts', column: 'workspaces', where } : undefined;
  return paginate(context, workspaces, { where, sorts: WORKSPACE_SORTS, tally }, query);
}
