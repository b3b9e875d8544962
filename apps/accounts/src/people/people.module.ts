import { Module } from '@nestjs/common';
import { MailModule } from '@ropeline/mail';
import { DashboardUrls } from './dashboard-urls';
import { OwnerMail } from './owner-mail';
import { PeopleLimits } from './people-limits';

/** The ways to reach a workspace's people. */
@Module({
  imports: [MailModule],
  providers: [DashboardUrls, OwnerMail, PeopleLimits],
  exports: [MailModule, DashboardUrls, OwnerMail, PeopleLimits],
})
export class PeopleModule {}
