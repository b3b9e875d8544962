import { Inject, Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import type { RequestContext } from '@ropeline/auth';
import { BY_CREATION, Conditions, type Page, paginate, readInTurn } from '@ropeline/database';
import { countJobs } from '@ropeline/jobs';
import { CONFIG, type Config } from '@ropeline/platform';
import type { Repository } from 'typeorm';
import { Mail } from '../mail.entities';
import { relaySettingsIn } from '../sending/relay';
import { findDelay } from '../sending/relay-health';
import { SEND_JOB } from '../sending/send-job';
import { testRelay } from '../sending/test-relay';
import { type MailQuery, type MailStatus, type RelayTest, showMail, type ShownMail } from './mail.schemas';

@Injectable()
export class MailsService {
  constructor(
    @InjectRepository(Mail) private readonly mails: Repository<Mail>,
    @Inject(CONFIG) private readonly config: Config,
  ) {}

  async list(context: RequestContext, query: MailQuery): Promise<Page<ShownMail>> {
    const where = new Conditions()
      .match('tenant_id = ?', context.tenantId)
      .match('email = ?', query.email)
      .match('state = ?', query.state)
      .match('kind = ?', query.kind)
      .match('topic = ?', query.topic)
      .match('audience = ?', context.principal.scopes.includes('account:read') ? undefined : 'contact');
    const { data, pagination } = await paginate(context, this.mails, { where, sorts: BY_CREATION }, query);
    return { data: data.map(showMail), pagination };
  }

  status(context: RequestContext): Promise<MailStatus> {
    const settings = relaySettingsIn(this.config);
    return readInTurn(this.mails.manager.dataSource, context, async (manager) => ({
      configured: settings !== undefined,
      from: settings?.ROPELINE_MAIL_FROM.address ?? null,
      queued: await countJobs(manager, SEND_JOB, context.tenantId),
      delay: await findDelay(manager),
    }));
  }

  testRelay(email: string): Promise<RelayTest> {
    return testRelay(this.config, email);
  }
}
