import { createHmac, randomBytes } from 'node:crypto';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { newId, Setting } from '@ropeline/database';
import { DataSource, type EntityManager } from 'typeorm';
import { actorOf, type Author } from '../audit/actor';
import { audit } from '../audit/audit-trail';
import type { Grant } from '../grants';
import { hashSecret } from '../hash-secret';
import type { Environment } from '../principal';
import { scopesIn, toStoredScopes } from '../roles';
import { ApiKey } from './api-key.entity';

const PREFIXES = { production: 'sk-workspace_', sandbox: 'sk-sandbox_' } satisfies Record<Environment, string>;
const RANDOM_BYTES = 20;
const CHECKSUM_LENGTH = 8;
const HINT_LENGTH = 4;

const checksumKeySetting = new Setting<string>('key_sealing_key');

export interface KeyGrant extends Grant {
  name: string;
}

export type IssuedKey = ApiKey & { secret: string };

/**
 * A secret is a prefix, 160 random bits and a short checksum that only this installation can make. It grants nothing.
 * It only lets a made-up key be turned away without asking the database, so that a flood of them costs almost nothing.
 */
@Injectable()
export class KeyIssuer implements OnModuleInit {
  private checksumKey!: string;

  constructor(private readonly dataSource: DataSource) {}

  async onModuleInit(): Promise<void> {
    const { manager } = this.dataSource;
    await checksumKeySetting.initialize(manager, randomBytes(32).toString('hex'));
    this.checksumKey = (await checksumKeySetting.read(manager))!;
  }

  /** @param quotaId Given when the key takes over another's counters. */
  async issue(
    manager: EntityManager,
    by: Author,
    workspaceId: string,
    grant: KeyGrant,
    quotaId?: string,
  ): Promise<IssuedKey> {
    const { name, environment, scopes, expires_at } = grant;
    const id = newId('key');
    const body = PREFIXES[environment] + randomBytes(RANDOM_BYTES).toString('hex');
    const secret = body + this.checksumOf(body);
    const key = {
      id,
      workspace_id: workspaceId,
      quota_id: quotaId ?? id,
      secret_hash: hashSecret(secret),
      name,
      hint: `${PREFIXES[environment]}...${secret.slice(-HINT_LENGTH)}`,
      environment,
      scopes: toStoredScopes(scopes),
      replaced_by: null,
      expires_at,
      revoked_at: null,
      last_used_at: null,
      created_by: actorOf(by),
      created_at: new Date(),
    };
    await manager.insert(ApiKey, key);
    // A rotation is one event, about the old key.
    if (!quotaId) {
      const details = { environment, scopes: scopesIn(key.scopes), expires_at };
      await audit(manager, by, { action: 'key.created', workspaceId, target: { id, name }, details });
    }
    return { ...key, scopes: scopesIn(key.scopes), secret };
  }

  mayHaveIssued(secret: string): boolean {
    return secret.slice(-CHECKSUM_LENGTH) === this.checksumOf(secret.slice(0, -CHECKSUM_LENGTH));
  }

  private checksumOf(body: string): string {
    return createHmac('sha256', this.checksumKey).update(body).digest('hex').slice(0, CHECKSUM_LENGTH);
  }
}
