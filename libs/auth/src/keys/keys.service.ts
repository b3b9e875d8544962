import { Injectable } from '@nestjs/common';
import { Conditions, newestFirst, type Page, type PageQuery, paginate, type Rider, write } from '@ropeline/database';
import { ApiError, found, invalid } from '@ropeline/errors';
import { Catalogue } from '@ropeline/plans';
import { DataSource, type EntityManager } from 'typeorm';
import { AccessChanges } from '../access/access-changes';
import { type Caller, DATA_SCOPES } from '../caller';
import { lockWorkspace } from '../workspaces/lock-workspace';
import type { Workspace } from '../workspaces/workspace.entity';
import { ApiKey } from './api-key.entity';
import { type Grant, type IssuedKey, KeyIssuer } from './key-issuer';

/** So that a key whose reply is lost on the way can still ask again. */
const LEAST_SELF_ROTATION_GRACE = 60;

export const KEY_SORTS = { created_at: newestFirst('created_at') };

/** A key that manages its own workspace's keys, or the operator acting on a workspace. */
export type KeyManager = Caller | { operatorOn: string; riders?: readonly Rider[] };

@Injectable()
export class KeysService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly catalogue: Catalogue,
    private readonly issuer: KeyIssuer,
    private readonly changes: AccessChanges,
  ) {}

  create(actor: KeyManager, request: Partial<Grant> & { name: string }): Promise<IssuedKey> {
    const caller = callerOf(actor);
    const {
      name,
      environment = caller?.environment ?? 'production',
      scopes = DATA_SCOPES,
      expires_at = null,
    } = request;
    if (expires_at && expires_at <= new Date()) throw invalid('expires_at', 'Must be in the future');
    const grant = { name, environment, scopes, expires_at };
    if (caller) assertWithinOwnGrant(caller, grant);

    return write(this.dataSource, actor.riders ?? [], async (manager) => {
      const workspace = await lockWorkspace(manager, workspaceIdOf(actor));
      if (caller) await this.assertRoomForKey(manager, workspace);
      return this.issuer.issue(manager, workspace.id, grant);
    });
  }

  list(actor: KeyManager, query: PageQuery<keyof typeof KEY_SORTS>): Promise<Page<ApiKey>> {
    const { workspace_id, environment } = visibleTo(actor);
    const where = new Conditions().match('workspace_id = ?', workspace_id).match('environment = ?', environment);
    return paginate(this.dataSource.manager, { from: 'api_keys', where, sorts: KEY_SORTS }, query);
  }

  /** The new key has the old one's grant and counters. The old one works on for the grace period. */
  rotate(caller: Caller, id: string, graceSeconds: number): Promise<IssuedKey> {
    return this.changes.make(caller.workspace.id, caller.riders, async (manager) => {
      const old = await findManageable(manager, caller, id);
      const now = Date.now();
      const expiry = old.expires_at?.getTime() ?? Infinity;
      if (old.replaced_by) throw invalid('id', `This key has been rotated already, to ${old.replaced_by}`);
      if (old.revoked_at || expiry <= now) throw invalid('id', 'A revoked or expired key cannot be rotated');

      const successor = await this.issuer.issue(manager, old.workspace_id, old, old.quota_id);
      const grace = id === caller.keyId ? Math.max(graceSeconds, LEAST_SELF_ROTATION_GRACE) : graceSeconds;
      const ending =
        grace > 0 ? { expires_at: new Date(Math.min(expiry, now + grace * 1000)) } : { revoked_at: new Date(now) };
      await manager.update(ApiKey, { id }, { replaced_by: successor.id, ...ending });
      return successor;
    });
  }

  revoke(actor: KeyManager, id: string): Promise<ApiKey> {
    return this.changes.make(workspaceIdOf(actor), [], async (manager) => {
      const key = await findManageable(manager, actor, id);
      key.revoked_at ??= new Date();
      await manager.update(ApiKey, { id }, { revoked_at: key.revoked_at });
      return key;
    });
  }

  /** A key holds its place for an hour after it ends, so that making new keys buys no quota. */
  private async assertRoomForKey(manager: EntityManager, { id, plan }: Workspace): Promise<void> {
    const max = this.catalogue.find(plan)?.max_keys;
    if (max === undefined) return;
    const [{ places }] = await manager.query<[{ places: number }]>(
      `SELECT count(DISTINCT quota_id)::int AS places FROM api_keys
       WHERE workspace_id = $1 AND least(revoked_at, expires_at, 'infinity') > now() - interval '1 hour'`,
      [id],
    );
    if (places < max) return;
    throw new ApiError(
      'PLAN_REQUIRED',
      `The ${plan} plan allows ${max} keys. A revoked key holds its place for an hour.`,
      {
        details: { max_keys: max },
        suggestion: 'Rotate a key instead, or revoke one and try again in an hour.',
      },
    );
  }
}

function callerOf(actor: KeyManager): Caller | undefined {
  return 'operatorOn' in actor ? undefined : actor;
}

function workspaceIdOf(actor: KeyManager): string {
  return 'operatorOn' in actor ? actor.operatorOn : actor.workspace.id;
}

function visibleTo(actor: KeyManager): { workspace_id: string; environment?: 'sandbox' } {
  return {
    workspace_id: workspaceIdOf(actor),
    ...(callerOf(actor)?.environment === 'sandbox' && { environment: 'sandbox' }),
  };
}

async function findManageable(manager: EntityManager, actor: KeyManager, id: string): Promise<ApiKey> {
  await lockWorkspace(manager, workspaceIdOf(actor));
  const key = found(await manager.findOneBy(ApiKey, { id, ...visibleTo(actor) }), 'key');
  const caller = callerOf(actor);
  if (caller) assertWithinOwnGrant(caller, key);
  return key;
}

function assertWithinOwnGrant(caller: Caller, { environment, scopes, expires_at }: Grant): void {
  const refuse = (kind: string) => new ApiError('INSUFFICIENT_SCOPE', `This key can neither make nor manage ${kind}.`);
  if (caller.environment === 'sandbox' && environment !== 'sandbox') throw refuse('a production key');

  const lacking = scopes.filter((scope) => !caller.scopes.includes(scope));
  if (lacking.length > 0) throw refuse(`a key with scopes that it lacks: ${lacking.join(', ')}`);

  if (caller.expiresAt && (!expires_at || expires_at > caller.expiresAt)) {
    throw refuse(`a key that outlives it: it expires at ${caller.expiresAt.toISOString()}`);
  }
}
