import { Injectable } from '@nestjs/common';
import { createLink, type Member, type Role, SignIn, Tenant, type Workspace } from '@ropeline/auth';
import { Mailer } from '@ropeline/mail';
import type { EntityManager } from 'typeorm';
import { DashboardUrls } from '../people/dashboard-urls';
import { INVITATION_DAYS, INVITATION_MAIL } from '../people/mail-kinds';

const WHAT_THEY_CAN_DO: Record<Role, string> = {
  owner: 'an owner, who can work with its data and manage its keys, plan and people',
  member: 'a member, who can read and change its data',
  viewer: 'a viewer, who can read its data',
};

@Injectable()
export class Invitations {
  constructor(
    private readonly mailer: Mailer,
    private readonly urls: DashboardUrls,
  ) {}

  get areMailed(): boolean {
    return this.mailer.isConfigured;
  }

  /** Takes the place of the member's earlier links. Gives the link only if it is not mailed, since a mailed one proves the address. */
  async send(manager: EntityManager, workspace: Workspace, member: Member): Promise<string | null> {
    const { id: member_id, email, workspace_id, role, invited_by } = member;
    await manager.delete(SignIn, { member_id, is_link: true });
    const kind = this.areMailed ? 'mail' : 'invite';
    const { token } = await createLink(manager, kind, { email, member_id }, INVITATION_DAYS * 86_400);
    const url = this.urls.signIn(token, workspace_id);
    if (!this.areMailed) return url;

    const tenant = await manager.findOneByOrFail(Tenant, { workspace_id, environment: 'production' });
    await this.mailer.queue(manager, {
      kind: INVITATION_MAIL,
      tenantId: tenant.id,
      to: email,
      subject: `You are invited to ${workspace.name}`,
      letter: {
        // The name and the address are a stranger's words, so they stay out of the body, where they could become links.
        heading: invited_by.type === 'member' ? `${invited_by.name} has invited you to ${workspace.name}` : undefined,
        body: `You can join this workspace as ${WHAT_THEY_CAN_DO[role]}.\n\nThe link works once, for ${INVITATION_DAYS} days. It signs in as you, so do not forward it.`,
        button: { label: 'Accept the invitation', url },
        footer: 'If you did not expect this, you can ignore it.',
      },
    });
    return null;
  }
}
