import type { WriteContext } from '@ropeline/database';
import type { Scope } from '@ropeline/manifest';
import type { Caller } from '@ropeline/throttler';

export const ENVIRONMENTS = ['production', 'sandbox'] as const;
export type Environment = (typeof ENVIRONMENTS)[number];

/** Whoever holds a valid key. It is cached and shared between requests, so it holds nothing of any one of them. */
export interface KeyPrincipal {
  readonly type: 'key';
  readonly id: string;
  readonly scopes: readonly Scope[];
  /** Whether it will also have the scopes of apps that are added later. */
  readonly hasEveryScope: boolean;
  readonly expiresAt: Date | null;
  readonly environment: Environment;
  readonly tenantId: number;
  readonly workspace: { id: string; name: string; plan: string; suspended: boolean };
  /** Who it is to the limiter. */
  readonly caller: Caller;
}

export const OPERATOR = { type: 'operator', tenantId: undefined } as const;
export type Operator = typeof OPERATOR;

export type Principal = KeyPrincipal | Operator;

/** A service's first argument: who is asking, and what must commit with their write. */
export interface RequestContext<Who extends Principal = KeyPrincipal> extends WriteContext {
  principal: Who;
  /** Stands for the workspace and the environment together. Every row of a user's data has one, and the operator has none. */
  tenantId: Who['tenantId'];
}
