import { Injectable } from '@nestjs/common';
import { Member, Tenant, Workspace } from '@ropeline/auth';
import { type Letter, Mailer, type MailKind } from '@ropeline/mail';
import type { EntityManager } from 'typeorm';
import { DashboardUrls } from './dashboard-urls';
import { INVITATION_MAIL } from './mail-kinds';

export interface OwnerNotice extends Pick<Letter, 'heading' | 'highlight' | 'body'> {
  /** With the audience `member`. */
  kind: MailKind;
  /** The workspace's name is put before it. */
  subject: string;
  /** To a page of the dashboard, such as `/plans`. */
  button: { label: string; page: string };
}

@Injectable()
export class OwnerMail {
  constructor(
    private readonly mailer: Mailer,
    private readonly urls: DashboardUrls,
  ) {}

  /** Call it in the transaction of its cause. It does nothing without mail, or where the workspace has no owner. */
  async queue(manager: EntityManager, workspace_id: string, notice: OwnerNotice): Promise<void> {
    const workspace = this.mailer.isConfigured && (await manager.findOneBy(Workspace, { id: workspace_id }));
    if (!workspace) return;
    const tenant = await manager.findOneByOrFail(Tenant, { workspace_id, environment: 'production' });
    const owners = await manager.findBy(Member, { workspace_id, role: 'owner' });
    const { kind, subject, button, ...words } = notice;
    await this.mailer.queue(
      manager,
      ...owners.map(({ email, last_seen_at }) => ({
        // A stranger who names someone as an owner must not use up the allowance for that person's own workspaces.
        kind: last_seen_at ? kind : { ...kind, allowance: INVITATION_MAIL.allowance },
        tenantId: tenant.id,
        to: email,
        subject: `${workspace.name}: ${subject}`,
        letter: {
          ...words,
          button: { label: button.label, url: this.urls.page(button.page, workspace_id) },
          footer: 'You get this because you are an owner of this workspace.',
        },
      })),
    );
  }
}
