import { Controller, Post, Res } from '@nestjs/common';
import type { RequestContext } from '@ropeline/auth';
import { Context, Endpoint, PathParam } from '@ropeline/platform';
import type { FastifyReply } from 'fastify';
import { WebhookTestsService } from './webhook-tests.service';
import { testDeliverySchema } from './webhook.schemas';

@Controller('v1/webhooks/:id/test')
export class WebhookTestsController {
  constructor(private readonly tests: WebhookTestsService) {}

  @Post()
  @Endpoint({
    id: 'webhooks.test',
    summary: 'Send a test event now, and see how the endpoint answers',
    description:
      "The event's type is `webhook.test`. It goes once, even to a webhook that is off, and changes nothing. A workspace may send 10 a minute and 200 a day.",
    access: 'account:write',
    returns: testDeliverySchema,
  })
  send(
    @Context() context: RequestContext,
    @PathParam('id') id: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    return this.tests.send(context, id, reply);
  }
}
