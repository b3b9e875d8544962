import { Module } from '@nestjs/common';
import type { App } from '@ropeline/platform';
import { subscribersSchema } from './subscribers.schema';
import { Links } from './subscribers/links';
import { SubscribersController } from './subscribers/subscribers.controller';
import { SubscribersService } from './subscribers/subscribers.service';
import { WaitlistsController } from './waitlists/waitlists.controller';
import { WaitlistsService } from './waitlists/waitlists.service';
import { RosterWriter } from './writing/roster-writer';

export { createWaitlist } from './waitlists/waitlists.service';

@Module({
  controllers: [WaitlistsController, SubscribersController],
  providers: [WaitlistsService, SubscribersService, RosterWriter, Links],
})
class SubscribersModule {}

export const subscribersApp: App = {
  name: 'subscribers',
  module: SubscribersModule,
  schemas: [subscribersSchema],
  tags: { waitlists: 'Waitlists and their settings.', subscribers: 'The people on a waitlist.' },
};
