import { Module } from '@nestjs/common';
import type { App } from '@ropeline/platform';
import { SubscriberBatchesController } from './batches/subscriber-batches.controller';
import { FormGate } from './form/form-gate';
import { FormController } from './form/form.controller';
import { StatusPageController } from './form/status-page.controller';
import { WaitlistStatsController } from './stats/waitlist-stats.controller';
import { WaitlistStatsService } from './stats/waitlist-stats.service';
import { subscribersSchema } from './subscribers.schema';
import { Links } from './subscribers/links';
import { SubscribersController } from './subscribers/subscribers.controller';
import { SubscribersService } from './subscribers/subscribers.service';
import { SubscriberTransferController } from './transfer/subscriber-transfer.controller';
import { SubscriberTransferService } from './transfer/subscriber-transfer.service';
import { ViewsController } from './views/views.controller';
import { ViewsService } from './views/views.service';
import { WaitlistsController } from './waitlists/waitlists.controller';
import { WaitlistsService } from './waitlists/waitlists.service';
import { RosterWriter } from './writing/roster-writer';

export { createWaitlist } from './waitlists/waitlists.service';

@Module({
  controllers: [
    WaitlistsController,
    SubscribersController,
    SubscriberBatchesController,
    SubscriberTransferController,
    ViewsController,
    WaitlistStatsController,
    FormController,
    StatusPageController,
  ],
  providers: [
    WaitlistsService,
    SubscribersService,
    SubscriberTransferService,
    ViewsService,
    WaitlistStatsService,
    RosterWriter,
    Links,
    FormGate,
  ],
})
class SubscribersModule {}

export const subscribersApp: App = {
  name: 'subscribers',
  module: SubscribersModule,
  schemas: [subscribersSchema],
  tags: { waitlists: 'Waitlists and their settings.', subscribers: 'The people on a waitlist.' },
};
