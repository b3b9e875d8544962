import type { Key, Ropeline } from '@ropeline/sdk';

type Calls = Pick<Ropeline['keys'], 'list' | 'create' | 'revoke'>;

/** The same calls for a workspace's own keys and, given its id, for the operator. */
export function keysOf({ keys, admin }: Ropeline, workspaceId: string | undefined): Calls {
  if (!workspaceId) return keys;
  return {
    list: (...rest) => admin.keys.list(workspaceId, ...rest),
    create: (...rest) => admin.keys.create(workspaceId, ...rest),
    revoke: (...rest) => admin.keys.revoke(workspaceId, ...rest),
  };
}

export async function workingKeys(api: Ropeline, workspaceId: string | undefined, created_by?: string): Promise<Key[]> {
  const working = [];
  for await (const key of keysOf(api, workspaceId).list({ created_by, limit: 100 }))
    if (!hasEnded(key)) working.push(key);
  return working;
}

export function hasEnded({ revoked_at, expires_at }: Key): boolean {
  return revoked_at !== null || (expires_at !== null && Date.parse(expires_at) <= Date.now());
}
