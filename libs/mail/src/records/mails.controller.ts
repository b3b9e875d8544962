import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import type { RequestContext } from '@ropeline/auth';
import { Context, Endpoint } from '@ropeline/platform';
import {
  type MailQuery,
  mailQuerySchema,
  mailSchema,
  mailStatusSchema,
  type RecipientBody,
  recipientSchema,
  relayTestSchema,
} from './mail.schemas';
import { MailsService } from './mails.service';

@Controller('v1')
export class MailsController {
  constructor(private readonly mails: MailsService) {}

  @Get('mails')
  @Endpoint({
    id: 'mails.list',
    summary: 'List the mails of the last 30 days',
    description: 'Those to the people who run the workspace are listed only for a key that also has `account:read`.',
    access: 'subscribers:read',
    returns: { pageOf: mailSchema },
  })
  list(@Context() context: RequestContext, @Query({ schema: mailQuerySchema }) query: MailQuery) {
    return this.mails.list(context, query);
  }

  @Get('mails/status')
  @Endpoint({
    id: 'mails.status',
    summary: 'Show whether mail is set up, and why it is delayed',
    access: 'subscribers:read',
    returns: mailStatusSchema,
  })
  status(@Context() context: RequestContext) {
    return this.mails.status(context);
  }

  @Post('admin/mail/test')
  @Endpoint({
    id: 'admin.mail.test',
    summary: "Send a mail at once, and show the mail server's answer",
    access: 'operator',
    idempotency: 'off',
    example: { email: 'ada@example.com' },
    returns: relayTestSchema,
  })
  test(@Body({ schema: recipientSchema }) { email }: RecipientBody) {
    return this.mails.testRelay(email);
  }
}
