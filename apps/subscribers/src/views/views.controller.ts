import { Body, Controller, Post } from '@nestjs/common';
import type { Caller } from '@ropeline/auth';
import { CurrentCaller, Endpoint, PathParam } from '@ropeline/platform';
import { loggedViewSchema, type View, viewSchema, ViewsService } from './views.service';

@Controller('v1/waitlist/:key/log-view')
export class ViewsController {
  constructor(private readonly views: ViewsService) {}

  @Post()
  @Endpoint({
    id: 'waitlists.logView',
    summary: 'Count a view of the landing page',
    access: 'subscribers:write',
    category: 'log-view',
    returns: loggedViewSchema,
  })
  log(@CurrentCaller() caller: Caller, @PathParam('key') key: string, @Body({ schema: viewSchema }) view: View) {
    return this.views.log(caller, key, view);
  }
}
