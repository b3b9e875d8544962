import { randomBytes } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { Injectable, type OnApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import { BatchedReader, pruneRegularly, type Repeating } from '@ropeline/database';
import { ApiError } from '@ropeline/errors';
import { parseCookie } from 'cookie';
import { DataSource } from 'typeorm';
import type { Caller } from '../caller';
import { hashSecret } from '../hash-secret';
import { missingScope } from './authenticator';
import { KeyCache } from './key-cache';
import { OperatorToken } from './operator-token';

export const SESSION_COOKIE = 'ropeline_session';
export const SESSION_SECONDS = 7 * 24 * 60 * 60;
const LINK_SECONDS = 24 * 60 * 60;
const MAX_SESSIONS_PER_SECRET = 100;

/** Names the environment to use. Another site can send it only after a preflight, and then never with cookies. */
const ENVIRONMENT_HEADER = 'x-ropeline-environment';

export type SignedIn = Caller | 'operator';

interface SignInRow {
  token_hash: string;
  /** Of the key or the operator's token. A sign-in ends when that does. */
  secret_hash: string;
  is_operator: boolean;
}

/** The cookie counts only on a request that the dashboard's own page made. */
export function sessionTokenOf(headers: IncomingHttpHeaders): string | undefined {
  const isOwnPage =
    headers[ENVIRONMENT_HEADER] !== undefined && (headers['sec-fetch-site'] ?? 'same-origin') === 'same-origin';
  return isOwnPage && headers.cookie ? parseCookie(headers.cookie)[SESSION_COOKIE] : undefined;
}

/** A sign-in stands for a key or for the operator's token, and can do exactly what that can. */
@Injectable()
export class SignIns implements OnModuleInit, OnApplicationShutdown {
  private readonly rows = new BatchedReader<SignInRow>(
    (hashes) =>
      this.dataSource.query(
        'SELECT * FROM sign_ins WHERE token_hash = ANY($1) AND NOT is_link AND expires_at > now()',
        [hashes],
      ),
    (row) => row.token_hash,
  );
  private pruner?: Repeating;

  constructor(
    private readonly dataSource: DataSource,
    private readonly keys: KeyCache,
    private readonly operatorToken: OperatorToken,
  ) {}

  onModuleInit(): void {
    this.pruner = pruneRegularly(this.dataSource, 'sign_ins', 'expires_at < now()');
  }

  async onApplicationShutdown(): Promise<void> {
    await this.pruner?.stop();
  }

  /** A code that signs in once, as this key. */
  createLink(keySecret: string): Promise<string> {
    return this.store('link', hashSecret(keySecret), false, LINK_SECONDS);
  }

  /** Gives the token of a new sign-in, or nothing if the secret is not a key, the operator's token or a link's code. */
  async open(secret: string): Promise<string | undefined> {
    if (await this.operatorToken.accepts(secret))
      return this.store('session', (await this.operatorToken.currentHash())!, true, SESSION_SECONDS);

    const caller = await this.keys.find(secret);
    const denial = caller && missingScope(caller, 'account:read');
    if (denial) throw denial;
    const keyHash = caller ? hashSecret(secret) : await this.spendLink(secret);
    return keyHash && this.store('session', keyHash, false, SESSION_SECONDS);
  }

  async find(token: string): Promise<SignedIn | undefined> {
    const row = await this.rows.read(hashSecret(token));
    if (!row?.is_operator) return row && this.keys.findByHash(row.secret_hash);
    return row.secret_hash === (await this.operatorToken.currentHash()) ? 'operator' : undefined;
  }

  /** A production key's sign-in may work in the sandbox, and never the other way round. */
  async inRequestedEnvironment(caller: Caller, headers: IncomingHttpHeaders): Promise<Caller> {
    const environment = headers[ENVIRONMENT_HEADER];
    if (environment === caller.environment) return caller;
    if (environment !== 'sandbox')
      throw new ApiError('INSUFFICIENT_SCOPE', 'This sign-in cannot use that environment.');
    const [sandbox] = await this.dataSource.query<[{ id: number }]>(
      `SELECT id FROM tenants WHERE workspace_id = $1 AND environment = 'sandbox'`,
      [caller.workspace.id],
    );
    return { ...caller, environment, tenantId: sandbox.id, quota: { ...caller.quota, sandbox: true } };
  }

  async close(token: string): Promise<void> {
    await this.dataSource.query('DELETE FROM sign_ins WHERE token_hash = $1', [hashSecret(token)]);
  }

  private async spendLink(code: string): Promise<string | undefined> {
    if (!code.startsWith('link_')) return undefined;
    const [[link]] = await this.dataSource.query<[SignInRow[]]>(
      'DELETE FROM sign_ins WHERE token_hash = $1 AND is_link AND expires_at > now() RETURNING *',
      [hashSecret(code)],
    );
    return link?.secret_hash;
  }

  private async store(
    kind: 'session' | 'link',
    secretHash: string,
    isOperator: boolean,
    seconds: number,
  ): Promise<string> {
    const token = `${kind}_${randomBytes(24).toString('hex')}`;
    await this.dataSource.query(
      `WITH oldest AS (
         DELETE FROM sign_ins WHERE token_hash IN (SELECT token_hash FROM sign_ins WHERE secret_hash = $2 ORDER BY expires_at DESC OFFSET ${MAX_SESSIONS_PER_SECRET}))
       INSERT INTO sign_ins VALUES ($1, $2, $3, $4, now() + make_interval(secs => $5))`,
      [hashSecret(token), secretHash, isOperator, kind === 'link', seconds],
    );
    return token;
  }
}
