import { Body, Controller, Post } from '@nestjs/common';
import type { RequestContext } from '@ropeline/auth';
import { ACCOUNT } from '@ropeline/plans';
import { Context, Endpoint, PathParam } from '@ropeline/platform';
import { RateLimit } from '@ropeline/throttler';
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

  /** An editor asks for it at each pause in typing, which must not use up the plan. */
  @Post('preview')
  @RateLimit({ category: ACCOUNT })
  @Endpoint({
    id: 'waitlists.previewMail',
    summary: 'Show a mail as a made-up subscriber would get it',
    description: "Nothing is saved or sent, and it is outside the plan's limits.",
    access: 'subscribers:write',
    example: { kind: 'welcome', subject: 'You are number {{ position }}' },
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
    example: { kind: 'welcome', email: 'ada@example.com' },
    returns: queuedTestSchema,
  })
  test(@Context() context: RequestContext, @PathParam('key') key: string, @Body({ schema: testSchema }) test: Test) {
    return this.mails.test(context, key, test);
  }
}
