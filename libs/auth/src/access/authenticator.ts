import type { IncomingHttpHeaders } from 'node:http';
import { Injectable } from '@nestjs/common';
import { ApiError } from '@ropeline/errors';
import type { Scope } from '@ropeline/manifest';
import { hashSecret } from '../hash-secret';
import { KeyIssuer } from '../keys/key-issuer';
import { OPERATOR, type Principal, type WorkspacePrincipal } from '../principal';
import { KeyCache } from './key-cache';
import { LastUse } from './last-use';
import { OperatorToken } from './operator-token';

/** Who may use a route: keys and members with a scope, any of them, or the operator. */
export type Access = Scope | 'any-key' | 'operator';

const BEARER = /^Bearer +(.+)$/i;

export function presentedSecret({ authorization, 'x-api-key': apiKey }: IncomingHttpHeaders): string | undefined {
  const bearer = authorization === undefined ? undefined : BEARER.exec(authorization)?.[1];
  return bearer ?? (typeof apiKey === 'string' && apiKey !== '' ? apiKey : undefined);
}

/**
 * Finding the principal and checking its access are two steps, because the limiter comes between them: a request counts
 * against its key even when it is then refused.
 */
@Injectable()
export class Authenticator {
  constructor(
    private readonly keys: KeyCache,
    private readonly operatorToken: OperatorToken,
    private readonly lastUse: LastUse,
    private readonly issuer: KeyIssuer,
  ) {}

  /** @param mayBeOperator Checking the operator's token costs a hash, which most routes can spare. */
  async identify(secret: string, mayBeOperator: boolean): Promise<Principal | undefined> {
    if (mayBeOperator && (await this.operatorToken.accepts(secret))) return OPERATOR;
    const key = await this.keys.find(secret);
    if (key) this.lastUse.note(key);
    return key;
  }

  /** For a secret that was refused: its stored hash, unless it was never a key of this server's. */
  hashIfIssued(secret: string): string | undefined {
    return this.issuer.mayHaveIssued(secret) ? hashSecret(secret) : undefined;
  }

  /** Why someone who is not the operator may not use a route, or nothing if they may. */
  denial(access: Access, secret: string | undefined, principal: WorkspacePrincipal | undefined): ApiError | undefined {
    const wanted = access === 'operator' ? "the operator's token" : "a workspace's API key";
    if (secret === undefined) return new ApiError('MISSING_API_KEY', `This call needs ${wanted}.`);
    if (!principal)
      return new ApiError('INVALID_API_KEY', `The key is unknown, expired or revoked. This call needs ${wanted}.`);
    if (principal.workspace.suspended) return new ApiError('WORKSPACE_SUSPENDED', 'This workspace is suspended.');
    if (access === 'operator') return new ApiError('INSUFFICIENT_SCOPE', `This call needs ${wanted}.`);
    return access === 'any-key' ? undefined : missingScope(principal, access);
  }
}

export function missingScope(principal: WorkspacePrincipal, scope: Scope): ApiError | undefined {
  if (principal.scopes.includes(scope)) return undefined;
  const details = { required_scope: scope };
  if (principal.type === 'key')
    return new ApiError('INSUFFICIENT_SCOPE', `This call needs a key with the scope ${scope}.`, { details });
  return new ApiError('INSUFFICIENT_SCOPE', `The ${principal.role} role does not allow this.`, {
    details,
    suggestion: "Ask one of the workspace's owners.",
  });
}
