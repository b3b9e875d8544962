import type { Ropeline } from '@ropeline/sdk';

type Calls = Pick<Ropeline['members'], 'list' | 'create' | 'update' | 'delete'>;

/** The same calls for a workspace's own members and, given its id, for the operator. */
export function membersOf({ members, admin }: Ropeline, workspaceId: string | undefined): Calls {
  if (!workspaceId) return members;
  return {
    list: (...rest) => admin.members.list(workspaceId, ...rest),
    create: (...rest) => admin.members.create(workspaceId, ...rest),
    update: (...rest) => admin.members.update(workspaceId, ...rest),
    delete: (...rest) => admin.members.delete(workspaceId, ...rest),
  };
}
