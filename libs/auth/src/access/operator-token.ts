import { randomBytes } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import { Setting } from '@ropeline/database';
import { invalid } from '@ropeline/errors';
import { DataSource } from 'typeorm';
import { audit } from '../audit/audit-trail';
import { AUTH_OPTIONS, type AuthOptions } from '../auth-options';
import { hashSecret } from '../hash-secret';
import type { Operator, RequestContext } from '../principal';
import { AccessChanges } from './access-changes';

const SUBJECT = 'operator';
const tokenHashSetting = new Setting<string>('operator_token_hash');

/** The operator's Bearer token. Only hashes are compared, so the time taken tells nothing of the token. */
@Injectable()
export class OperatorToken {
  private storedHash: string | undefined;
  private localHash: string | undefined;

  constructor(
    private readonly dataSource: DataSource,
    private readonly changes: AccessChanges,
    @Inject(AUTH_OPTIONS) private readonly options: AuthOptions,
  ) {
    changes.listen((subject = SUBJECT) => {
      if (subject === SUBJECT) this.storedHash = undefined;
    });
  }

  async accepts(token: string): Promise<boolean> {
    const hash = hashSecret(token);
    return hash === this.localHash || hash === (await this.currentHash());
  }

  /** Makes the token if the installation has none, and only then gives it. */
  async createIfMissing(): Promise<string | undefined> {
    if (this.options.operatorToken) return undefined;
    const token = newToken();
    return (await tokenHashSetting.initialize(this.dataSource.manager, hashSecret(token))) ? token : undefined;
  }

  replace(context: RequestContext<Operator>): Promise<{ token: string }> {
    if (this.options.operatorToken)
      throw invalid('', 'The token is set by ROPELINE_ADMIN_TOKEN: change it there, and restart');
    const token = newToken();
    return this.changes.make(context, SUBJECT, async (manager) => {
      await tokenHashSetting.write(manager, hashSecret(token));
      await audit(manager, context, { action: 'operator_token.reset' });
      return { token };
    });
  }

  /** A second token, for commands run on this machine, that ends with this process. */
  createLocal(): string {
    const token = newToken();
    this.localHash = hashSecret(token);
    return token;
  }

  async currentHash(): Promise<string | undefined> {
    if (this.options.operatorToken) return hashSecret(this.options.operatorToken);
    if (this.storedHash && this.changes.cachesAreCurrent) return this.storedHash;
    const { generation } = this.changes;
    const hash = await tokenHashSetting.read(this.dataSource.manager);
    if (generation === this.changes.generation) this.storedHash = hash;
    return hash;
  }
}

function newToken(): string {
  return `op_${randomBytes(24).toString('hex')}`;
}
