import { Body, Controller, Post } from '@nestjs/common';
import type { RequestContext } from '@ropeline/auth';
import { Context, Endpoint, PathParam } from '@ropeline/platform';
import {
  type Draft,
  draftSchema,
  previewSchema,
  queuedTestSchema,
  type Test,
  testSchema,
} from './waitlist-mail.schemas';
import { WaitlistMailsService } from './waitlist-mails.service';

@Controller('v1/waitlist/:key/mails')
export class WaitlistMailsController {
  constructor(private readonly mails: WaitlistMailsService) {}

  @Post('preview')
  @Endpoint({
    id: 'waitlists.previewMail',
    summary: 'Show a mail as a made-up subscriber would get it',
    description: 'Nothing is saved or sent.',
    access: 'subscribers:write',
    returns: previewSchema,
  })
  preview(
    @Context() context: RequestContext,
    @PathParam('key') key: string,
    @Body({ schema: draftSchema }) draft: Draft,
  ) {
    return this.mails.preview(context, key, draft);
  }

  @Post('test')
  @Endpoint({
    id: 'waitlists.testMail',
    summary: 'Send that preview to an address',
    description: 'An inbox gets five tests a day.',
    access: 'subscribers:write',
    returns: queuedTestSchema,
  })
  test(@Context() context: RequestContext, @PathParam('key') key: string, @Body({ schema: testSchema }) test: Test) {
    return this.mails.test(context, key, test);
  }
}
