import { actorOf, audit, type Author, Member, refreshSearchText, type Workspace } from '@ropeline/auth';
import { ApiError, invalid } from '@ropeline/errors';
import type { EntityManager } from 'typeorm';

const MAX_MEMBERS = 500;

/** Call it under the workspace's lock. */
export async function addMember(
  manager: EntityManager,
  by: Author,
  workspace: Workspace,
  { id, email, role, last_seen_at }: Pick<Member, 'id' | 'email' | 'role' | 'last_seen_at'>,
): Promise<Member> {
  const workspace_id = workspace.id;
  const existing = await manager.findOneBy(Member, { workspace_id, email });
  if (existing) {
    throw new ApiError('CONFLICT', 'That address is a member already.', {
      details: { id: existing.id },
      suggestion: 'Change the role of the member in details.id, or invite them again.',
    });
  }
  if ((await manager.countBy(Member, { workspace_id })) >= MAX_MEMBERS)
    throw invalid('', `A workspace may have ${MAX_MEMBERS} members`);

  const now = new Date();
  const times = { last_seen_at, created_at: now, updated_at: now };
  const member = { id, workspace_id, email, role, invited_by: actorOf(by), ...times };
  await manager.insert(Member, member);
  await refreshSearchText(manager, workspace);
  const target = { id, name: email };
  await audit(manager, by, { action: 'member.added', workspaceId: workspace_id, target, details: { role } });
  return member;
}
