import { Injectable } from '@nestjs/common';
import { BatchedReader } from '@ropeline/database';
import { EVERY_SCOPE } from '@ropeline/manifest';
import { Catalogue } from '@ropeline/plans';

import { LRUCache } from 'lru-cache';
import { DataSource } from 'typeorm';
import { hashSecret } from '../hash-secret';
import type { ApiKey } from '../keys/api-key.entity';
import { countedAs, maxKeysByPlan } from '../keys/counted-as';
import { KeyIssuer } from '../keys/key-issuer';
import type { KeyPrincipal } from '../principal';
import { scopesIn } from '../roles';
import { standingOf, STANDING_COLUMNS, type StandingRow } from '../workspaces/standing';
import { AccessChanges } from './access-changes';

const MAX_KEYS = 50_000;
const MAX_DEAD_KEYS = 10_000;

type KeyRow = Pick<ApiKey, 'id' | 'name' | 'quota_id' | 'secret_hash' | 'scopes' | 'expires_at'> & StandingRow;

/** Turns a secret into its principal, without SQL once the key is warm. */
@Injectable()
export class KeyCache {
  private readonly principals = new LRUCache<string, KeyPrincipal>({ max: MAX_KEYS });
  /** A revoked or deleted key never comes back, so these need no lease. */
  private readonly dead = new LRUCache<string, true>({ max: MAX_DEAD_KEYS });
  private readonly rows = new BatchedReader<KeyRow>(
    (hashes) =>
      this.dataSource.query(
        `SELECT k.id, k.name, ${countedAs('$2')} AS quota_id, k.secret_hash, k.scopes, k.expires_at, ${STANDING_COLUMNS}
         FROM api_keys k JOIN workspaces w ON w.id = k.workspace_id JOIN tenants t USING (workspace_id, environment)
         WHERE k.secret_hash = ANY($1) AND k.revoked_at IS NULL AND w.deleted_at IS NULL`,
        [hashes, maxKeysByPlan(this.catalogue)],
      ),
    (row) => row.secret_hash,
  );

  constructor(
    private readonly dataSource: DataSource,
    private readonly issuer: KeyIssuer,
    private readonly changes: AccessChanges,
    private readonly catalogue: Catalogue,
  ) {
    catalogue.onChange(() => this.forget(undefined));
    changes.listen((workspaceId) => this.forget(workspaceId));
  }

  /** Gives nothing for a key that is unknown, expired or revoked. */
  find(secret: string): KeyPrincipal | undefined | Promise<KeyPrincipal | undefined> {
    return this.findByHash(hashSecret(secret), secret);
  }

  findByHash(hash: string, secret?: string): KeyPrincipal | undefined | Promise<KeyPrincipal | undefined> {
    const cached = this.changes.cachesAreCurrent ? this.principals.get(hash) : undefined;
    if (cached) return unlessExpired(cached);
    if (this.dead.has(hash) || (secret !== undefined && !this.issuer.mayHaveIssued(secret))) return undefined;
    return this.load(hash);
  }

  private async load(hash: string): Promise<KeyPrincipal | undefined> {
    const { generation } = this.changes;
    const row = await this.rows.read(hash);
    if (!row) {
      this.dead.set(hash, true);
      return undefined;
    }
    const principal = toPrincipal(row);
    if (generation === this.changes.generation) this.principals.set(hash, principal);
    return unlessExpired(principal);
  }

  private forget(workspaceId: string | undefined): void {
    if (workspaceId === undefined) return this.principals.clear();
    const stale: string[] = [];
    this.principals.forEach(({ workspace }, hash) => workspace.id === workspaceId && stale.push(hash));
    for (const hash of stale) this.principals.delete(hash);
  }
}

function unlessExpired(principal: KeyPrincipal): KeyPrincipal | undefined {
  return principal.expiresAt && principal.expiresAt.getTime() <= Date.now() ? undefined : principal;
}

function toPrincipal(row: KeyRow): KeyPrincipal {
  return {
    type: 'key',
    id: row.id,
    name: row.name,
    scopes: scopesIn(row.scopes),
    hasEveryScope: row.scopes.includes(EVERY_SCOPE),
    expiresAt: row.expires_at,
    ...standingOf(row, row.quota_id),
  };
}
