import { Body, Controller, Post } from '@nestjs/common';
import type { RequestContext } from '@ropeline/auth';
import { Context, Endpoint, PathParam } from '@ropeline/platform';
import { RateLimit } from '@ropeline/throttler';
import { loggedViewSchema, type View, viewSchema, ViewsService } from './views.service';

@Controller('v1/waitlist/:key/log-view')
export class ViewsController {
  constructor(private readonly views: ViewsService) {}

  @Post()
  @RateLimit({ category: 'log-view' })
  @Endpoint({
    id: 'waitlists.logView',
    summary: 'Count a view of the landing page',
    access: 'subscribers:write',
    example: { visitor_id: 'visitor-1' },
    idempotency: 'atomic',
    returns: loggedViewSchema,
  })
  log(@Context() context: RequestContext, @PathParam('key') key: string, @Body({ schema: viewSchema }) view: View) {
    return this.views.log(context, key, view);
  }
}
