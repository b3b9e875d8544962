import { actorOf, audit, type Author, Member, refreshSearchText, type Workspace } from '@ropeline/auth';
import { ApiError, invalid } from '@ropeline/errors';
import type { Caps } from '@ropeline/platform';
import type { EntityManager } from 'typeorm';

const MAX_MEMBERS = 500;

export const MEMBERS_OF_WORKSPACE = 'SELECT count(*) FROM members WHERE workspace_id = workspaces.id';

/**
 * Call it under the workspace's lock.
 *
 * @param caps Left out for a workspace's founder, and for the operator, who must be able to let someone into any workspace.
 */
export async function addMember(
  manager: EntityManager,
  by: Author,
  workspace: Workspace,
  { id, email, role, last_seen_at }: Pick<Member, 'id' | 'email' | 'role' | 'last_seen_at'>,
  caps?: Caps,
): Promise<Member> {
  const workspace_id = workspace.id;
  const existing = await manager.findOneBy(Member, { workspace_id, email });
  if (existing) {
    throw new ApiError('CONFLICT', 'That address is a member already.', {
      details: { id: existing.id },
      suggestion: 'Change the role of the member in details.id, or invite them again.',
    });
  }
  const members = await manager.countBy(Member, { workspace_id });
  const overCap = caps?.roomOf(workspace, 'max_members', members)?.take();
  if (overCap) throw overCap;
  if (members >= MAX_MEMBERS) throw invalid('', `A workspace may have ${MAX_MEMBERS} members`);

  const now = new Date();
  const times = { last_seen_at, created_at: now, updated_at: now };
  const member = { id, workspace_id, email, role, invited_by: actorOf(by), ...times };
  await manager.insert(Member, member);
  await refreshSearchText(manager, workspace);
  const target = { id, name: email };
  await audit(manager, by, { action: 'member.added', workspaceId: workspace_id, target, details: { role } });
  return member;
}
