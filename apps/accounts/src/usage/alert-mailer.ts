import { Injectable } from '@nestjs/common';
import { ApiKey, Tenant } from '@ropeline/auth';
import { transaction } from '@ropeline/database';
import { JobWorker } from '@ropeline/jobs';
import { Mailer, type MailKind } from '@ropeline/mail';
import { Alert, ALERT_MAIL_JOB, type AlertMail, silence } from '@ropeline/usage';
import { DataSource } from 'typeorm';
import { OwnerMail } from '../people/owner-mail';

const DAY_SECONDS = 86_400;

const kindWith = (allowance: string): MailKind => ({
  name: 'alert',
  audience: 'member',
  priority: 'normal',
  allowance: { name: allowance, perDay: 5, excess: 'drop' },
  expiresInSeconds: DAY_SECONDS,
});
/** Apart, so that a noisy day cannot crowd out the warning about a month's quota. */
const [ALERT_MAIL, QUOTA_MAIL] = [kindWith('alert'), kindWith('quota-alert')];

const SUBJECTS: Record<Alert['type'], string> = {
  'usage.approaching_limit': 'is near a limit',
  'usage.limit_exceeded': 'has reached a limit',
  'usage.unusual': 'has unusual traffic',
};

/** Tells a workspace's owners of each kind of alert once a day, however many keys raise it. */
@Injectable()
export class AlertMailer {
  constructor(
    private readonly dataSource: DataSource,
    private readonly mailer: Mailer,
    private readonly owners: OwnerMail,
    worker: JobWorker,
  ) {
    worker.handle(ALERT_MAIL_JOB, ({ payload }) => this.send(payload));
  }

  private async send({ alert_id, topic, is_quota }: AlertMail): Promise<void> {
    if (!this.mailer.isConfigured) return;
    await transaction(this.dataSource, async (manager) => {
      const alert = await manager.findOneBy(Alert, { id: alert_id });
      const [isNews] = await silence(manager, [{ topic: `mail ${topic}`, silence: DAY_SECONDS }]);
      if (!alert || !isNews) return;
      const { workspace_id } = await manager.findOneByOrFail(Tenant, { id: alert.tenant_id });
      const key = await manager.findOneBy(ApiKey, { id: alert.key_id });
      await this.owners.queue(manager, workspace_id, {
        kind: is_quota ? QUOTA_MAIL : ALERT_MAIL,
        subject: `${key ? `the key “${key.name}”` : 'the dashboard'} ${SUBJECTS[alert.type]}`,
        body: `${alert.message}\n\nYou will get no other mail like this one for a day. The dashboard lists every alert.`,
        button: key
          ? { label: 'See the key', page: `/keys/${key.id}` }
          : { label: 'See the overview', page: '/overview' },
      });
    });
  }
}
