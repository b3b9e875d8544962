import { searchTextOf } from '@ropeline/fields';
import type { EntityManager } from 'typeorm';
import { Member } from '../members/member.entity';
import { Workspace } from './workspace.entities';

/** Call it under the workspace's lock, after a change to its name, its external id or its members. */
export async function refreshSearchText(
  manager: EntityManager,
  { id, name, external_id }: Pick<Workspace, 'id' | 'name' | 'external_id'>,
): Promise<void> {
  const members = await manager.find(Member, { select: { email: true }, where: { workspace_id: id } });
  const words = [name, external_id ?? '', ...members.map(({ email }) => email)];
  await manager.update(Workspace, { id }, { search_text: searchTextOf({ name: words.join(' ') }) });
}
