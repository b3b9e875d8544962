import { Injectable } from '@nestjs/common';
import type { RequestContext } from '@ropeline/auth';
import { write } from '@ropeline/database';
import { parse } from '@ropeline/errors';
import { Mailer, render } from '@ropeline/mail';
import { DataSource } from 'typeorm';
import { Links, SAMPLE } from '../subscribers/links';
import type { Waitlist } from '../waitlists/waitlist.entity';
import { WaitlistsService } from '../waitlists/waitlists.service';
import { type Addressee, compose } from './compose';
import { KINDS } from './kinds';
import { type MailName, withMailPatch } from './mail-settings';
import { type Draft, type Preview, type QueuedTest, type Test, wordingSchema } from './waitlist-mail.schemas';

const STATUS_AT = { confirmation: 'pending', welcome: 'waiting', referral: 'waiting', invitation: 'invited' } as const;

/** A waitlist's mails as a made-up subscriber would get them. */
@Injectable()
export class WaitlistMailsService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly waitlists: WaitlistsService,
    private readonly links: Links,
    private readonly mailer: Mailer,
  ) {}

  async preview(context: RequestContext, key: string, draft: Draft): Promise<Preview> {
    const { subject, letter } = await this.compose(context, key, draft);
    return { subject, ...render(subject, letter) };
  }

  async test(context: RequestContext, key: string, { email, ...draft }: Test): Promise<QueuedTest> {
    const { subject, letter } = await this.compose(context, key, draft);
    return write(this.dataSource, context, async (manager) => {
      await this.mailer.queue(manager, {
        kind: KINDS.test,
        tenantId: context.tenantId,
        topic: key,
        to: email,
        subject: `[Test] ${subject}`,
        letter: { heading: subject, ...letter },
      });
      return { queued: this.mailer.isConfigured || context.principal.environment === 'sandbox' };
    });
  }

  private async compose(context: RequestContext, key: string, { kind, ...wording }: Draft) {
    const waitlist = await this.waitlists.get(context, key);
    const mails = withMailPatch(waitlist.mails, { [kind]: parse(wordingSchema(kind), wording) });
    return compose(kind, { ...waitlist, mails }, this.sample(waitlist, kind));
  }

  private sample(waitlist: Waitlist, kind: MailName): Addressee {
    const [form, status] = [this.links.form(waitlist), STATUS_AT[kind]];
    return {
      name: 'Ada Lovelace',
      status,
      position: status === 'waiting' ? 42 : null,
      referral_count: kind === 'referral' ? 3 : 0,
      links: {
        referral_url: this.links.referral(waitlist, SAMPLE),
        status_url: `${form}/status/${SAMPLE}`,
        confirm_url: status === 'pending' ? `${form}/confirm/${SAMPLE}` : null,
      },
      confirmed_at: waitlist.double_opt_in && status !== 'pending' ? new Date() : null,
    };
  }
}
