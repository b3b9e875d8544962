import { ApiError } from '@ropeline/errors';
import { type EntityManager, IsNull } from 'typeorm';
import { ApiKey } from './keys/api-key.entity';
import { Member } from './members/member.entity';
import type { Environment, Principal } from './principal';
import { scopesIn } from './roles';
import { lockWorkspace } from './workspaces/lock-workspace';
import type { Workspace } from './workspaces/workspace.entities';

/** What a key or a member may do, where, and until when. */
export interface Grant {
  environment: Environment;
  scopes: readonly string[];
  expires_at: Date | null;
}

/** Nobody gives, or manages, more than they have. */
export function assertWithinOwnGrant(principal: Principal, thing: 'key' | 'member', grant: Grant): void {
  if (principal.type === 'operator') return;
  const refuse = (kind: string) =>
    new ApiError('INSUFFICIENT_SCOPE', `This ${principal.type} can neither make nor manage ${kind}.`);
  if (principal.environment === 'sandbox' && grant.environment !== 'sandbox')
    throw refuse(`a production ${thing} from the sandbox`);

  const lacking = scopesIn(grant.scopes).filter((scope) => !principal.scopes.includes(scope));
  if (lacking.length > 0) throw refuse(`a ${thing} with scopes that it lacks: ${lacking.join(', ')}`);

  if (principal.expiresAt && (!grant.expires_at || grant.expires_at > principal.expiresAt))
    throw refuse(`a ${thing} that outlives it: it expires at ${principal.expiresAt.toISOString()}`);
}

/**
 * Locks the workspace for a change to its keys, members or webhooks, and checks the principal again under that lock. A request is
 * admitted before its body is read, so someone about to be removed could otherwise hold one open, and make a key afterwards.
 */
export async function lockToGrant(
  manager: EntityManager,
  principal: Principal,
  workspaceId: string,
): Promise<Workspace> {
  const workspace = await lockWorkspace(manager, workspaceId);
  if (await stillHolds(manager, principal)) return workspace;
  throw new ApiError('INVALID_API_KEY', `This ${principal.type}'s access changed while the request was on its way.`);
}

async function stillHolds(manager: EntityManager, principal: Principal): Promise<boolean> {
  if (principal.type === 'operator') return true;
  if (principal.type === 'member') return manager.existsBy(Member, { id: principal.id, role: principal.role });
  const key = await manager.findOneBy(ApiKey, { id: principal.id, revoked_at: IsNull() });
  // A rotation with a grace period brings the expiry forward, and the grant was checked against the old one.
  if (!key || key.expires_at?.getTime() !== principal.expiresAt?.getTime()) return false;
  return key.expires_at === null || key.expires_at > new Date();
}
