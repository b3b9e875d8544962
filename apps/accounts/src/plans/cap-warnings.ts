import { Injectable } from '@nestjs/common';
import { Workspace } from '@ropeline/auth';
import { transaction } from '@ropeline/database';
import { JobWorker } from '@ropeline/jobs';
import type { MailKind } from '@ropeline/mail';
import { type Cap, Catalogue, describeCap } from '@ropeline/plans';
import { CAP_WARNING_JOB, type CapWarning } from '@ropeline/platform';
import { silence } from '@ropeline/usage';
import { DataSource } from 'typeorm';
import { OwnerMail, type OwnerNotice } from '../people/owner-mail';
const SILENCE_SECONDS = 14 * 86_400;

const CAP_MAIL: MailKind = {
  name: 'cap_warning',
  audience: 'member',
  priority: 'normal',
  allowance: { name: 'cap-warning', perDay: 10, excess: 'wait' },
};

const WHEN_FULL: Record<Cap, string> = {
  max_leads: 'new leads are refused. You can still read, change, export and delete those that you have',
  max_subscribers:
    'your waitlists take no new sign-ups, and their forms say that they are full. Everyone who has joined keeps their place',
  max_members: 'nobody more can be invited',
  max_mails: 'mails to your subscribers wait for an upgrade or the next month, and are given up after a few days',
};

/** Mails a workspace's owners at 80% of a cap, and again when it is reached. */
@Injectable()
export class CapWarnings {
  constructor(
    private readonly dataSource: DataSource,
    private readonly catalogue: Catalogue,
    private readonly ownerMail: OwnerMail,
    worker: JobWorker,
  ) {
    worker.handle(CAP_WARNING_JOB, ({ payload }) => this.warn(payload));
  }

  private warn(warning: CapWarning): Promise<void> {
    const { workspace_id, cap, limit, is_full } = warning;
    return transaction(this.dataSource, async (manager) => {
      const workspace = await manager.findOneBy(Workspace, { id: workspace_id });
      // It may have upgraded since.
      if (!workspace || this.catalogue.find(workspace.plan)?.[cap] !== limit) return;
      const topic = `${workspace_id} ${cap} ${limit} ${is_full ? 'full' : 'near'}`;
      const news = await silence(manager, [{ topic, silence: SILENCE_SECONDS }]);
      if (news.length > 0) await this.ownerMail.queue(manager, workspace_id, noticeOf(warning));
    });
  }
}

function noticeOf({ cap, limit, is_full }: CapWarning): OwnerNotice {
  const used = `${is_full ? 'all' : '80%'} of your plan's ${describeCap(cap, limit)}`;
  return {
    kind: CAP_MAIL,
    subject: `you have used ${used}`,
    heading: `You have used ${used}`,
    body: `${is_full ? 'Until there is room again' : 'Once there is no room left'}, ${WHEN_FULL[cap]}.`,
    button: { label: 'See your usage', page: '/billing' },
  };
}
