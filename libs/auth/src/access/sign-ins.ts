import type { IncomingHttpHeaders } from 'node:http';
import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { type BatchedReader, readerBy, Scheduler } from '@ropeline/database';
import { type FindOptionsWhere, In, IsNull, MoreThan, type Repository } from 'typeorm';
import { hashSecret } from '../hash-secret';
import { Memberships } from '../members/memberships';
import { OPERATOR, type Principal, type WorkspacePrincipal } from '../principal';
import { Tenant } from '../workspaces/workspace.entities';
import { type Person, SignIn } from './access.entities';
import { missingScope } from './authenticator';
import { KeyCache } from './key-cache';
import { LastUse } from './last-use';
import { OperatorToken } from './operator-token';
import { ENVIRONMENT_HEADER, WORKSPACE_HEADER } from './session-headers';
import { newToken, NOBODY, spendLink, type Subject } from './sign-in-links';

export const SESSION_SECONDS = 7 * 24 * 60 * 60;
const MAX_SESSIONS_EACH = 100;

export function personOf({ email, member_id }: Subject): Person | undefined {
  return email === null ? undefined : { email, member_id };
}

/** The dashboard's sessions. Each can do exactly what its key, token or person can do now. */
@Injectable()
export class SignIns {
  private readonly reader: BatchedReader<SignIn>;

  constructor(
    @InjectRepository(SignIn) private readonly signIns: Repository<SignIn>,
    @InjectRepository(Tenant) private readonly tenants: Repository<Tenant>,
    private readonly keys: KeyCache,
    private readonly memberships: Memberships,
    private readonly operatorToken: OperatorToken,
    private readonly lastUse: LastUse,
    scheduler: Scheduler,
  ) {
    this.reader = readerBy(signIns, 'token_hash');
    scheduler.prune(SignIn, 'expires_at < now()');
  }

  /** Whom a key, the operator's token or a link stands for. A link is spent by asking. */
  async subjectOf(secret: string): Promise<Subject | undefined> {
    if (await this.operatorToken.accepts(secret))
      return { ...NOBODY, secret_hash: (await this.operatorToken.currentHash())!, is_operator: true };

    const key = await this.keys.find(secret);
    if (!key) return spendLink(this.signIns.manager, secret);
    const denial = missingScope(key, 'account:read');
    if (denial) throw denial;
    return { ...NOBODY, secret_hash: hashSecret(secret) };
  }

  /** Gives the cookie's value. */
  async open(subject: Subject, browser: Pick<SignIn, 'user_agent' | 'address'>): Promise<string> {
    const token = newToken('session');
    const expires_at = new Date(Date.now() + SESSION_SECONDS * 1000);
    await this.signIns.insert({ ...subject, ...browser, token_hash: hashSecret(token), is_link: false, expires_at });
    // Anyone can get a link for any address in their own workspace, so such sessions must not push out the person's own.
    const where = { ...sessionsOf(subject), member_id: subject.member_id ?? IsNull() };
    await this.close(await this.signIns.find({ where, order: { expires_at: 'DESC' }, skip: MAX_SESSIONS_EACH }));
    return token;
  }

  async find(token: string): Promise<SignIn | undefined> {
    const row = await this.reader.read(hashSecret(token));
    return row && !row.is_link && row.expires_at > new Date() ? row : undefined;
  }

  /** Gives nothing if the request names a workspace that the sign-in does not open. */
  async principalOf(subject: Subject, headers: IncomingHttpHeaders = {}): Promise<Principal | undefined> {
    const named = headers[WORKSPACE_HEADER] as string | undefined;
    const person = personOf(subject);
    if (subject.is_operator) {
      const isCurrent = subject.secret_hash === (await this.operatorToken.currentHash());
      return isCurrent && (named ?? 'operator') === 'operator' ? OPERATOR : undefined;
    }
    const principal = await (person
      ? this.memberships.find(person, named)
      : this.keys.findByHash(subject.secret_hash!));
    return named === undefined || named === principal?.workspace.id ? principal : undefined;
  }

  /** A production sign-in may work in the sandbox. Any other change of environment gives nothing. */
  async enter(principal: WorkspacePrincipal, headers: IncomingHttpHeaders): Promise<WorkspacePrincipal | undefined> {
    this.lastUse.note(principal);
    const environment = headers[ENVIRONMENT_HEADER];
    if (environment === principal.environment) return principal;
    if (environment !== 'sandbox') return undefined;
    const sandbox = await this.tenants.findOneByOrFail({ workspace_id: principal.workspace.id, environment });
    return { ...principal, environment, tenantId: sandbox.id, caller: { ...principal.caller, sandbox: true } };
  }

  /** The sessions that this one may see and end, itself included. Those that proved an address come first, and then the newest. */
  list(signIn: SignIn): Promise<SignIn[]> {
    return this.signIns.find({
      where: { ...sessionsOf(signIn), expires_at: MoreThan(new Date()) },
      order: { member_id: { direction: 'ASC', nulls: 'FIRST' }, expires_at: 'DESC' },
      take: 2 * MAX_SESSIONS_EACH,
    });
  }

  async close(signIns: readonly SignIn[]): Promise<void> {
    if (signIns.length > 0) await this.signIns.delete({ token_hash: In(signIns.map(({ token_hash }) => token_hash)) });
  }
}

function sessionsOf({ secret_hash, email, member_id }: Subject): FindOptionsWhere<SignIn> {
  if (member_id !== null) return { member_id, is_link: false };
  return email === null ? { secret_hash: secret_hash!, is_link: false } : { email, is_link: false };
}
