import { Injectable } from '@nestjs/common';
import {
  ApiKey,
  audit,
  type Author,
  createLink,
  KeyIssuer,
  lockWorkspace,
  Member,
  type Operator,
  type RequestContext,
  ROLES,
} from '@ropeline/auth';
import { write } from '@ropeline/database';
import { found } from '@ropeline/errors';
import { EVERY_SCOPE } from '@ropeline/manifest';
import { ArrayContains, DataSource, type EntityManager, IsNull } from 'typeorm';
import { DashboardUrls } from '../people/dashboard-urls';

export const OPERATOR_LINK_SECONDS = 24 * 60 * 60;

/** The way in that needs no mail and no key. The workspace sees each link in its audit trail. */
@Injectable()
export class OperatorLinks {
  constructor(
    private readonly dataSource: DataSource,
    private readonly issuer: KeyIssuer,
    private readonly urls: DashboardUrls,
  ) {}

  create(context: RequestContext<Operator>, workspaceId: string, email: string | undefined) {
    return write(this.dataSource, context, async (manager) => {
      await lockWorkspace(manager, workspaceId);
      const { subject, target } = await (email === undefined
        ? this.asKey(manager, context, workspaceId)
        : asMember(manager, workspaceId, email));
      const kind = email === undefined ? 'link' : 'invite';
      const { token, expires_at } = await createLink(manager, kind, subject, OPERATOR_LINK_SECONDS);
      await audit(manager, context, { action: 'sign_in_link.created', workspaceId, target });
      return { url: this.urls.signIn(token, workspaceId), expires_at };
    });
  }

  private async asKey(manager: EntityManager, by: Author, workspace_id: string) {
    const environment = 'production';
    const lasting = { expires_at: IsNull(), revoked_at: IsNull() };
    const grant = { name: 'Dashboard', environment, scopes: ROLES.owner, expires_at: null } as const;
    const { id, name, secret_hash } =
      (await manager.findOne(ApiKey, {
        where: { workspace_id, environment, scopes: ArrayContains([EVERY_SCOPE]), ...lasting },
        order: { created_at: 'ASC' },
      })) ?? (await this.issuer.issue(manager, by, workspace_id, grant));
    return { subject: { secret_hash }, target: { type: 'key', id, name } };
  }
}

async function asMember(manager: EntityManager, workspace_id: string, email: string) {
  const { id } = found(await manager.findOneBy(Member, { workspace_id, email }), 'member');
  return { subject: { email, member_id: id }, target: { type: 'member', id, name: email } };
}
