import type { Rider } from '@ropeline/database';
import type { Caller as Quota } from '@ropeline/throttler';

export const DATA_SCOPES = ['leads:read', 'leads:write', 'subscribers:read', 'subscribers:write'] as const;
export const SCOPES = [...DATA_SCOPES, 'account:read', 'account:write'] as const;
export type Scope = (typeof SCOPES)[number];

export const ENVIRONMENTS = ['production', 'sandbox'] as const;
export type Environment = (typeof ENVIRONMENTS)[number];

/** Whoever holds a valid key, with all that a request needs to know of them. */
export interface Caller {
  keyId: string;
  scopes: readonly Scope[];
  expiresAt: Date | null;
  environment: Environment;
  /** Stands for the workspace and the environment together. Every row of a user's data has one. */
  tenantId: number;
  workspace: { id: string; name: string; plan: string; suspended: boolean };
  quota: Quota;
  /** What must commit with this request's write. */
  riders: readonly Rider[];
}
