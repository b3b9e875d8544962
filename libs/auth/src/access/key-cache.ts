import { Injectable } from '@nestjs/common';
import { BatchedReader } from '@ropeline/database';
import { toLimiterOverrides } from '@ropeline/plans';
import { LRUCache } from 'lru-cache';
import { DataSource } from 'typeorm';
import type { Caller } from '../caller';
import { hashSecret } from '../hash-secret';
import type { ApiKey } from '../keys/api-key.entity';
import { KeyIssuer } from '../keys/key-issuer';
import type { Workspace } from '../workspaces/workspace.entity';
import { AccessChanges } from './access-changes';

const MAX_KEYS = 50_000;
const MAX_DEAD_KEYS = 10_000;

type KeyRow = Pick<
  ApiKey,
  'id' | 'workspace_id' | 'quota_id' | 'secret_hash' | 'environment' | 'scopes' | 'expires_at'
> &
  Pick<Workspace, 'name' | 'plan' | 'suspended' | 'overrides' | 'limits_revision'> & { tenant_id: number };

/** Turns a secret into its caller, without SQL once the key is warm. */
@Injectable()
export class KeyCache {
  private readonly callers = new LRUCache<string, Caller>({ max: MAX_KEYS });
  /** A revoked or deleted key never comes back, so these need no lease. */
  private readonly dead = new LRUCache<string, true>({ max: MAX_DEAD_KEYS });
  private readonly rows = new BatchedReader<KeyRow>(
    (hashes) =>
      this.dataSource.query(
        `SELECT k.id, k.workspace_id, quota_id, secret_hash, k.environment, scopes, expires_at,
                w.name, plan, suspended, overrides, limits_revision, t.id AS tenant_id
         FROM api_keys k JOIN workspaces w ON w.id = k.workspace_id JOIN tenants t USING (workspace_id, environment)
         WHERE secret_hash = ANY($1) AND revoked_at IS NULL`,
        [hashes],
      ),
    (row) => row.secret_hash,
  );

  constructor(
    private readonly dataSource: DataSource,
    private readonly issuer: KeyIssuer,
    private readonly changes: AccessChanges,
  ) {
    changes.listen((workspaceId) => this.forget(workspaceId));
  }

  /** Gives nothing for a key that is unknown, expired or revoked. */
  find(secret: string): Caller | undefined | Promise<Caller | undefined> {
    return this.findByHash(hashSecret(secret), secret);
  }

  findByHash(hash: string, secret?: string): Caller | undefined | Promise<Caller | undefined> {
    const cached = this.changes.cachesAreCurrent ? this.callers.get(hash) : undefined;
    if (cached) return unlessExpired(cached);
    if (this.dead.has(hash) || (secret !== undefined && !this.issuer.mayHaveIssued(secret))) return undefined;
    return this.load(hash);
  }

  private async load(hash: string): Promise<Caller | undefined> {
    const { generation } = this.changes;
    const row = await this.rows.read(hash);
    if (!row) {
      this.dead.set(hash, true);
      return undefined;
    }
    const caller = toCaller(row);
    if (generation === this.changes.generation) this.callers.set(hash, caller);
    return unlessExpired(caller);
  }

  private forget(workspaceId: string | undefined): void {
    if (workspaceId === undefined) return this.callers.clear();
    const stale: string[] = [];
    this.callers.forEach(({ workspace }, hash) => workspace.id === workspaceId && stale.push(hash));
    for (const hash of stale) this.callers.delete(hash);
  }
}

function unlessExpired(caller: Caller): Caller | undefined {
  return caller.expiresAt && caller.expiresAt.getTime() <= Date.now() ? undefined : caller;
}

function toCaller(row: KeyRow): Caller {
  const { workspace_id: workspaceId, environment, plan } = row;
  return {
    keyId: row.id,
    scopes: row.scopes,
    expiresAt: row.expires_at,
    environment,
    tenantId: row.tenant_id,
    workspace: { id: workspaceId, name: row.name, plan, suspended: row.suspended },
    quota: {
      key: row.quota_id,
      workspace: workspaceId,
      plan,
      sandbox: environment === 'sandbox',
      overrides: toLimiterOverrides(row.overrides),
      revision: row.limits_revision,
    },
    riders: [],
  };
}
