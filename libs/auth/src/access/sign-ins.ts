import { randomBytes } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { type BatchedReader, readerBy, Scheduler } from '@ropeline/database';
import { parseCookie } from 'cookie';
import { In, MoreThan, type Repository } from 'typeorm';
import { hashSecret } from '../hash-secret';
import { type KeyPrincipal, OPERATOR, type Principal } from '../principal';
import { Tenant } from '../workspaces/workspace.entities';
import { SignIn } from './access.entities';
import { missingScope } from './authenticator';
import { KeyCache } from './key-cache';
import { OperatorToken } from './operator-token';

export const SESSION_COOKIE = 'ropeline_session';
export const SESSION_SECONDS = 7 * 24 * 60 * 60;
const LINK_SECONDS = 24 * 60 * 60;
const MAX_SESSIONS_PER_SECRET = 100;

/** Names the environment to use. Another site can send it only after a preflight, and then never with cookies. */
const ENVIRONMENT_HEADER = 'x-ropeline-environment';

/** Names the workspace that a tab shows, or `operator`. Tabs share the cookie, and another may have signed in elsewhere. */
const WORKSPACE_HEADER = 'x-ropeline-workspace';

/** The cookie counts only on a request that the dashboard's own page made. */
export function sessionTokenOf(headers: IncomingHttpHeaders): string | undefined {
  const isOwnPage =
    headers[ENVIRONMENT_HEADER] !== undefined && (headers['sec-fetch-site'] ?? 'same-origin') === 'same-origin';
  return isOwnPage && headers.cookie ? parseCookie(headers.cookie)[SESSION_COOKIE] : undefined;
}

/** A sign-in stands for a key or for the operator's token, and can do exactly what that can. */
@Injectable()
export class SignIns {
  private readonly reader: BatchedReader<SignIn>;

  constructor(
    @InjectRepository(SignIn) private readonly signIns: Repository<SignIn>,
    @InjectRepository(Tenant) private readonly tenants: Repository<Tenant>,
    private readonly keys: KeyCache,
    private readonly operatorToken: OperatorToken,
    scheduler: Scheduler,
  ) {
    this.reader = readerBy(signIns, 'token_hash');
    scheduler.prune(SignIn, 'expires_at < now()');
  }

  /** A code that signs in once, as this key. */
  createLink(keySecret: string): Promise<string> {
    return this.store('link', hashSecret(keySecret), false, LINK_SECONDS);
  }

  /** Gives the token of a new sign-in, or nothing if the secret is not a key, the operator's token or a link's code. */
  async open(secret: string): Promise<string | undefined> {
    if (await this.operatorToken.accepts(secret))
      return this.store('session', (await this.operatorToken.currentHash())!, true, SESSION_SECONDS);

    const key = await this.keys.find(secret);
    const denial = key && missingScope(key, 'account:read');
    if (denial) throw denial;
    const keyHash = key ? hashSecret(secret) : await this.spendLink(secret);
    return keyHash && this.store('session', keyHash, false, SESSION_SECONDS);
  }

  /** Gives nothing if the request names another workspace than the sign-in's. */
  async find(token: string, headers: IncomingHttpHeaders = {}): Promise<Principal | undefined> {
    const principal = await this.principalOf(token);
    const workspace = principal?.type === 'key' ? principal.workspace.id : 'operator';
    return (headers[WORKSPACE_HEADER] ?? workspace) === workspace ? principal : undefined;
  }

  private async principalOf(token: string): Promise<Principal | undefined> {
    const row = await this.reader.read(hashSecret(token));
    if (!row || row.is_link || row.expires_at <= new Date()) return undefined;
    if (!row.is_operator) return this.keys.findByHash(row.secret_hash);
    return row.secret_hash === (await this.operatorToken.currentHash()) ? OPERATOR : undefined;
  }

  /** A production key's sign-in may work in the sandbox. Any other change of environment gives nothing. */
  async inRequestedEnvironment(key: KeyPrincipal, headers: IncomingHttpHeaders): Promise<KeyPrincipal | undefined> {
    const environment = headers[ENVIRONMENT_HEADER];
    if (environment === key.environment) return key;
    if (environment !== 'sandbox') return undefined;
    const sandbox = await this.tenants.findOneByOrFail({ workspace_id: key.workspace.id, environment });
    return { ...key, environment, tenantId: sandbox.id, caller: { ...key.caller, sandbox: true } };
  }

  async close(token: string): Promise<void> {
    await this.signIns.delete({ token_hash: hashSecret(token) });
  }

  private async spendLink(code: string): Promise<string | undefined> {
    if (!code.startsWith('link_')) return undefined;
    const link = await this.signIns.findOneBy({
      token_hash: hashSecret(code),
      is_link: true,
      expires_at: MoreThan(new Date()),
    });
    // Of two that race, only one deletes it.
    return link && (await this.signIns.delete({ token_hash: link.token_hash })).affected ? link.secret_hash : undefined;
  }

  private async store(
    kind: 'session' | 'link',
    secret_hash: string,
    is_operator: boolean,
    seconds: number,
  ): Promise<string> {
    const token = `${kind}_${randomBytes(24).toString('hex')}`;
    const expires_at = new Date(Date.now() + seconds * 1000);
    await this.signIns.insert({
      token_hash: hashSecret(token),
      secret_hash,
      is_operator,
      is_link: kind === 'link',
      expires_at,
    });
    const oldest = await this.signIns.find({
      where: { secret_hash },
      order: { expires_at: 'DESC' },
      skip: MAX_SESSIONS_PER_SECRET,
    });
    if (oldest.length > 0) await this.signIns.delete({ token_hash: In(oldest.map(({ token_hash }) => token_hash)) });
    return token;
  }
}
