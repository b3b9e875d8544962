import type { WriteContext } from '@ropeline/database';
import type { Scope } from '@ropeline/manifest';
import type { Overrides } from '@ropeline/plans';
import type { Caller } from '@ropeline/throttler';
import type { Role } from './roles';

export const ENVIRONMENTS = ['production', 'sandbox'] as const;
export type Environment = (typeof ENVIRONMENTS)[number];

/** It may be cached and shared between requests, so it holds nothing of any one of them. */
interface InWorkspace {
  readonly id: string;
  /** A key's name, or a member's address. */
  readonly name: string;
  readonly scopes: readonly Scope[];
  /** Whether it will also have the scopes of apps that are added later. */
  readonly hasEveryScope: boolean;
  readonly expiresAt: Date | null;
  readonly environment: Environment;
  readonly tenantId: number;
  readonly workspace: { id: string; name: string; plan: string; suspended: boolean; overrides: Overrides };
  /** Who it is to the limiter. */
  readonly caller: Caller;
}

/** Whoever holds a valid key. */
export interface KeyPrincipal extends InWorkspace {
  readonly type: 'key';
}

/** A person who is signed in. A workspace's members are one caller between them, so that inviting people buys no quota. */
export interface MemberPrincipal extends InWorkspace {
  readonly type: 'member';
  readonly role: Role;
}

export type WorkspacePrincipal = KeyPrincipal | MemberPrincipal;

export const OPERATOR = { type: 'operator', tenantId: undefined } as const;
export type Operator = typeof OPERATOR;

export type Principal = WorkspacePrincipal | Operator;

/** A service's first argument: who is asking, and what must commit with their write. */
export interface RequestContext<Who extends Principal = WorkspacePrincipal> extends WriteContext {
  principal: Who;
  /** Stands for the workspace and the environment together. Every row of a user's data has one, and the operator has none. */
  tenantId: Who['tenantId'];
  requestId: string;
  /** The hash of the dashboard's cookie, where the request came with that. */
  signInHash: string | undefined;
}

export function isInSandbox(principal: Principal): boolean {
  return principal.type !== 'operator' && principal.environment === 'sandbox';
}
