import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { BY_CREATION, Conditions, type Page, type PageQuery, paginate, write } from '@ropeline/database';
import { ApiError, found, invalid } from '@ropeline/errors';
import { defaultScopes } from '@ropeline/manifest';
import { Catalogue, Upgrades } from '@ropeline/plans';
import { DataSource, type EntityManager, type Repository } from 'typeorm';
import { AccessChanges } from '../access/access-changes';
import { SignIn } from '../access/access.entities';
import { withdrawInvitationsBy } from '../access/sign-in-links';
import { audit } from '../audit/audit-trail';
import { assertWithinOwnGrant, lockToGrant } from '../grants';
import { isInSandbox, type Principal, type RequestContext } from '../principal';
import { ROLES, scopesIn } from '../roles';
import type { Workspace } from '../workspaces/workspace.entities';
import { ApiKey } from './api-key.entity';
import { countedAs, maxKeysByPlan } from './counted-as';
import { type IssuedKey, type KeyGrant, KeyIssuer } from './key-issuer';
import { idsOfKeysMadeBy } from './made-by';

/** So that a key whose reply is lost on the way can still ask again. */
const LEAST_SELF_ROTATION_GRACE = 60;

/** The most keys that a reply lists outside a page. */
const MOST_LISTED = 100;

export interface KeyQuery extends PageQuery<'created_at'> {
  created_by?: string;
}

/** A key or a member manages its own workspace's keys, and the operator any workspace's. */
@Injectable()
export class KeysService {
  constructor(
    private readonly dataSource: DataSource,
    @InjectRepository(ApiKey) private readonly keys: Repository<ApiKey>,
    private readonly catalogue: Catalogue,
    private readonly upgrades: Upgrades,
    private readonly issuer: KeyIssuer,
    private readonly changes: AccessChanges,
  ) {}

  create(
    context: RequestContext<Principal>,
    workspaceId: string,
    request: Partial<KeyGrant> & { name: string },
  ): Promise<IssuedKey> {
    const maker = context.principal.type === 'operator' ? undefined : context.principal;
    const {
      name,
      environment = maker?.environment ?? 'production',
      scopes = defaultScopes(ROLES.member, maker?.scopes ?? ROLES.owner),
      expires_at = null,
    } = request;
    if (expires_at && expires_at <= new Date()) throw invalid('expires_at', 'Must be in the future');
    const grant = { name, environment, scopes, expires_at };
    assertWithinOwnGrant(context.principal, 'key', grant);

    return write(this.dataSource, context, async (manager) => {
      const workspace = await lockToGrant(manager, context.principal, workspaceId);
      if (maker) await this.assertRoomForKey(manager, workspace);
      return this.issuer.issue(manager, context, workspace.id, grant);
    });
  }

  async list(context: RequestContext<Principal>, workspaceId: string, query: KeyQuery): Promise<Page<ApiKey>> {
    const where = new Conditions()
      .match('workspace_id = ?', workspaceId)
      .match('environment = ?', visibleTo(context.principal).environment);
    if (query.created_by !== undefined)
      where.add(`id IN (${idsOfKeysMadeBy(where.bind(workspaceId), where.bind(query.created_by))})`);
    const { data, pagination } = await paginate(context, this.keys, { where, sorts: BY_CREATION }, query);
    return { data: data.map(present), pagination };
  }

  async get({ principal }: RequestContext, id: string): Promise<ApiKey> {
    const where = { id, workspace_id: principal.workspace.id, ...visibleTo(principal) };
    return present(found(await this.keys.findOneBy(where), 'key'));
  }

  /** The keys that work now, the last used first. */
  async working(
    manager: EntityManager,
    workspaceId: string,
    only: { environment?: ApiKey['environment']; madeBy?: string },
  ): Promise<ApiKey[]> {
    const query = manager
      .createQueryBuilder(ApiKey, 'key')
      .where({ workspace_id: workspaceId, ...(only.environment && { environment: only.environment }) })
      .andWhere(`key.revoked_at IS NULL AND coalesce(key.expires_at, 'infinity') > now()`);
    if (only.madeBy)
      query.andWhere(`key.id IN (${idsOfKeysMadeBy(':workspaceId', ':madeBy')})`, { workspaceId, ...only });
    const keys = await query.orderBy('key.last_used_at', 'DESC', 'NULLS LAST').limit(MOST_LISTED).getMany();
    return keys.map(present);
  }

  /** Whose counters each of these keys uses, by its id. A revoked one is left out. */
  async quotaIds(manager: EntityManager, wanted: ApiKey[]): Promise<Map<string, string>> {
    const keys = await manager.query<Pick<ApiKey, 'id' | 'quota_id'>[]>(
      `SELECT k.id, ${countedAs('$2')} AS quota_id FROM api_keys k JOIN workspaces w ON w.id = k.workspace_id
       WHERE k.id = ANY($1::text[]) AND k.revoked_at IS NULL`,
      [wanted.map(({ id }) => id), maxKeysByPlan(this.catalogue)],
    );
    return new Map(keys.map(({ id, quota_id }) => [id, quota_id]));
  }

  /** The new key has the old one's grant and counters. The old one works on for the grace period. */
  rotate(context: RequestContext, id: string, graceSeconds: number): Promise<IssuedKey> {
    const { principal } = context;
    return this.changes.make(context, principal.workspace.id, async (manager) => {
      const old = await findManageable(manager, principal, principal.workspace.id, id);
      const now = Date.now();
      const expiry = old.expires_at?.getTime() ?? Infinity;
      if (old.replaced_by) throw invalid('id', `This key has been rotated already, to ${old.replaced_by}`);
      if (old.revoked_at || expiry <= now) throw invalid('id', 'A revoked or expired key cannot be rotated');

      const successor = await this.issuer.issue(manager, context, old.workspace_id, old, old.quota_id);
      const grace = id === principal.id ? Math.max(graceSeconds, LEAST_SELF_ROTATION_GRACE) : graceSeconds;
      const ending =
        grace > 0 ? { expires_at: new Date(Math.min(expiry, now + grace * 1000)) } : { revoked_at: new Date(now) };
      await manager.update(ApiKey, { id }, { replaced_by: successor.id, ...ending });
      // Only the sign-in that asks moves to the new key. The others may be why it is rotated.
      if (context.signInHash && id === principal.id)
        await manager.update(SignIn, { token_hash: context.signInHash }, { secret_hash: successor.secret_hash });
      await withdrawInvitationsBy(manager, old.workspace_id, id);
      const details = { replaced_by: successor.id, grace_seconds: grace };
      await audit(manager, context, { action: 'key.rotated', target: { id, name: old.name }, details });
      return successor;
    });
  }

  revoke(context: RequestContext<Principal>, workspaceId: string, id: string): Promise<ApiKey> {
    return this.changes.make(context, workspaceId, async (manager) => {
      const key = await findManageable(manager, context.principal, workspaceId, id);
      if (key.revoked_at) return present(key);
      key.revoked_at = new Date();
      await manager.update(ApiKey, { id }, { revoked_at: key.revoked_at });
      await withdrawInvitationsBy(manager, workspaceId, id);
      await audit(manager, context, { action: 'key.revoked', workspaceId, target: { id, name: key.name } });
      return present(key);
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
        details: { max_keys: max, upgrade_url: this.upgrades.forCap({ id, plan }, 'max_keys')?.url },
        suggestion: 'Rotate a key instead, or revoke one and try again in an hour.',
      },
    );
  }
}

function present(key: ApiKey): ApiKey {
  return { ...key, scopes: scopesIn(key.scopes) };
}

function visibleTo(principal: Principal): { environment?: 'sandbox' } {
  return isInSandbox(principal) ? { environment: 'sandbox' } : {};
}

async function findManageable(
  manager: EntityManager,
  principal: Principal,
  workspace_id: string,
  id: string,
): Promise<ApiKey> {
  await lockToGrant(manager, principal, workspace_id);
  const key = found(await manager.findOneBy(ApiKey, { id, workspace_id, ...visibleTo(principal) }), 'key');
  assertWithinOwnGrant(principal, 'key', key);
  return key;
}
