import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { MAIL_TABLES, MAIL_TAGS, MailModule } from '@ropeline/mail';
import type { App } from '@ropeline/platform';
import { TRANSFER_TABLES, TRANSFER_TAGS, TransferModule } from '@ropeline/transfer';
import { SubscriberBatchesController } from './batches/subscriber-batches.controller';
import { ConfirmationController } from './form/confirmation.controller';
import { FormAccess } from './form/form-access';
import { FormController } from './form/form.controller';
import { FormSignUps } from './form/form-sign-ups';
import { StatusPageController } from './form/status-page.controller';
import { WaitlistMailsController } from './mails/waitlist-mails.controller';
import { WaitlistMailsService } from './mails/waitlist-mails.service';
import { MIGRATIONS } from './migrations';
import { SubscriberPersonController } from './person/subscriber-person.controller';
import { SubscriberPersonService } from './person/subscriber-person.service';
import { RankBlock } from './ranking/rank-block.entity';
import { DomainPruner } from './stats/domain-pruner';
import { SignUpCount, ViewCount, Visitor } from './stats/stats.entities';
import { WaitlistStatsController } from './stats/waitlist-stats.controller';
import { WaitlistStatsService } from './stats/waitlist-stats.service';
import { Links } from './subscribers/links';
import { Subscriber } from './subscribers/subscriber.entity';
import { SubscribersController } from './subscribers/subscribers.controller';
import { SubscribersService } from './subscribers/subscribers.service';
import { UnconfirmedPruner } from './subscribers/unconfirmed-pruner';
import { SubscriberTransferController } from './transfer/subscriber-transfer.controller';
import { SubscriberTransferService } from './transfer/subscriber-transfer.service';
import { ViewsController } from './views/views.controller';
import { ViewsService } from './views/views.service';
import { Waitlist } from './waitlists/waitlist.entity';
import { WaitlistsController } from './waitlists/waitlists.controller';
import { WaitlistsService } from './waitlists/waitlists.service';
import { SUBSCRIBER_EVENTS } from './writing/subscriber-events';
import { SubscriberWriter } from './writing/subscriber-writer';

export { createWaitlist } from './waitlists/waitlists.service';

const ENTITIES = [Waitlist, Subscriber, RankBlock, SignUpCount, ViewCount, Visitor];

@Module({
  imports: [TypeOrmModule.forFeature(ENTITIES), TransferModule, MailModule],
  controllers: [
    WaitlistsController,
    SubscribersController,
    SubscriberPersonController,
    SubscriberBatchesController,
    SubscriberTransferController,
    ViewsController,
    WaitlistStatsController,
    WaitlistMailsController,
    FormController,
    StatusPageController,
    ConfirmationController,
  ],
  providers: [
    WaitlistsService,
    SubscribersService,
    SubscriberPersonService,
    SubscriberTransferService,
    ViewsService,
    WaitlistStatsService,
    WaitlistMailsService,
    DomainPruner,
    UnconfirmedPruner,
    SubscriberWriter,
    Links,
    FormAccess,
    FormSignUps,
  ],
})
class SubscribersModule {}

export const subscribersApp: App = {
  name: 'subscribers',
  module: SubscribersModule,
  isBuiltIn: true,
  tables: [TRANSFER_TABLES, MAIL_TABLES, { owner: 'subscribers', entities: ENTITIES, migrations: MIGRATIONS }],
  categories: ['subscribers', 'log-view'],
  scopes: { 'subscribers:read': { category: 'subscribers' }, 'subscribers:write': { category: 'subscribers' } },
  events: [SUBSCRIBER_EVENTS],
  tags: {
    waitlists: 'Waitlists and their settings.',
    subscribers: 'The people on a waitlist.',
    ...MAIL_TAGS,
    ...TRANSFER_TAGS,
  },
};
