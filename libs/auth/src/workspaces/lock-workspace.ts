import { matching } from '@ropeline/errors';
import type { EntityManager } from 'typeorm';
import { Workspace } from './workspace.entities';

/** Changes to a workspace and its keys take turns on its row. */
export async function lockWorkspace(manager: EntityManager, id: string, ifMatch?: string): Promise<Workspace> {
  const workspace = await manager.findOne(Workspace, { where: { id }, lock: { mode: 'for_no_key_update' } });
  return matching(workspace, ifMatch, 'workspace');
}
