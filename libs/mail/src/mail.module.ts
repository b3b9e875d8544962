import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import type { Tables } from '@ropeline/database';
import { InboxCount, Mail, MonthlyMailCount, Suppression } from './mail.entities';
import { Mailer } from './mailer';
import { MIGRATIONS } from './migrations';
import { MailsController } from './records/mails.controller';
import { MailsService } from './records/mails.service';
import { SuppressionsController } from './records/suppressions.controller';
import { SuppressionsService } from './records/suppressions.service';
import { MailDispatcher } from './sending/mail-dispatcher';

const ENTITIES = [Mail, Suppression, InboxCount, MonthlyMailCount];

/** An app that sends mail lists these before its own tables, and the tags with its own. */
export const MAIL_TABLES: Tables = { owner: 'mail', entities: ENTITIES, migrations: MIGRATIONS };
export const MAIL_TAGS = {
  mails: 'The mail that Ropeline has sent for a workspace, or is about to.',
  suppressions: 'Addresses that get no mail.',
};

@Module({
  imports: [TypeOrmModule.forFeature(ENTITIES)],
  controllers: [MailsController, SuppressionsController],
  providers: [Mailer, MailDispatcher, MailsService, SuppressionsService],
  exports: [Mailer],
})
export class MailModule {}
