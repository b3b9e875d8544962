import { createHmac, randomBytes } from 'node:crypto';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { newId, Setting } from '@ropeline/database';
import { DataSource, type EntityManager } from 'typeorm';
import type { Environment, Scope } from '../caller';
import { hashSecret } from '../hash-secret';
import { ApiKey } from './api-key.entity';

const PREFIXES = { production: 'sk-workspace_', sandbox: 'sk-sandbox_' } satisfies Record<Environment, string>;
const RANDOM_BYTES = 20;
const SEAL_LENGTH = 8;
const HINT_LENGTH = 4;

const sealingKeySetting = new Setting<string>('key_sealing_key');

export interface Grant {
  name: string;
  environment: Environment;
  scopes: readonly Scope[];
  expires_at: Date | null;
}

export type IssuedKey = ApiKey & { secret: string };

/**
 * A secret is a prefix, 160 random bits and a short seal that only this installation can make. The seal grants nothing.
 * It lets a made-up key be turned away without asking the database, so that a flood of them costs almost nothing.
 */
@Injectable()
export class KeyIssuer implements OnModuleInit {
  private sealingKey!: string;

  constructor(private readonly dataSource: DataSource) {}

  async onModuleInit(): Promise<void> {
    const { manager } = this.dataSource;
    await sealingKeySetting.initialize(manager, randomBytes(32).toString('hex'));
    this.sealingKey = (await sealingKeySetting.read(manager))!;
  }

  /** @param quotaId Given when the key takes over another's counters. */
  async issue(manager: EntityManager, workspaceId: string, grant: Grant, quotaId?: string): Promise<IssuedKey> {
    const { name, environment, scopes, expires_at } = grant;
    const id = newId('key');
    const body = PREFIXES[environment] + randomBytes(RANDOM_BYTES).toString('hex');
    const secret = body + this.sealOf(body);
    const key = {
      id,
      workspace_id: workspaceId,
      quota_id: quotaId ?? id,
      secret_hash: hashSecret(secret),
      name,
      hint: `${PREFIXES[environment]}...${secret.slice(-HINT_LENGTH)}`,
      environment,
      scopes: [...new Set(scopes)],
      replaced_by: null,
      expires_at,
      revoked_at: null,
      last_used_at: null,
      created_at: new Date(),
    };
    await manager.insert(ApiKey, key);
    return { ...key, secret };
  }

  mayHaveIssued(secret: string): boolean {
    return secret.slice(-SEAL_LENGTH) === this.sealOf(secret.slice(0, -SEAL_LENGTH));
  }

  private sealOf(body: string): string {
    return createHmac('sha256', this.sealingKey).update(body).digest('hex').slice(0, SEAL_LENGTH);
  }
}
