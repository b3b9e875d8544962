import { Body, Controller, Delete, Get, Patch, Post, Put, Query } from '@nestjs/common';
import type { RequestContext } from '@ropeline/auth';
import { Context, Endpoint, type EndpointSpec, IfMatch, PathParam, putAlias } from '@ropeline/platform';
import {
  createdWebhookSchema,
  type DeliveryQuery,
  deliveryQuerySchema,
  deliverySchema,
  type NewWebhook,
  newWebhookSchema,
  type SecretRotation,
  secretRotationSchema,
  type WebhookPatch,
  webhookPatchSchema,
  type WebhookQuery,
  webhookQuerySchema,
  webhookSchema,
} from './webhook.schemas';
import { WebhooksService } from './webhooks.service';

const UPDATE: EndpointSpec = {
  id: 'webhooks.update',
  summary: 'Change a webhook, or turn it on or off',
  description: 'Turning it on again resumes the deliveries that were still queued.',
  access: 'account:write',
  example: { enabled: false },
  etag: 'checked',
  returns: webhookSchema,
};

@Controller('v1/webhooks')
export class WebhooksController {
  constructor(private readonly webhooks: WebhooksService) {}

  @Post()
  @Endpoint({
    id: 'webhooks.create',
    summary: 'Add a webhook',
    description: "Deliveries follow Standard Webhooks. Each event also needs its resource's read scope.",
    access: 'account:write',
    example: { url: 'https://example.com/hooks/ropeline', events: ['lead.created'], enabled: false },
    creates: true,
    etag: 'given',
    revealsSecret: true,
    returns: createdWebhookSchema,
  })
  create(@Context() context: RequestContext, @Body({ schema: newWebhookSchema }) webhook: NewWebhook) {
    return this.webhooks.create(context, webhook);
  }

  @Get()
  @Endpoint({
    id: 'webhooks.list',
    summary: 'List webhooks',
    access: 'account:read',
    returns: { pageOf: webhookSchema },
  })
  list(@Context() context: RequestContext, @Query({ schema: webhookQuerySchema }) query: WebhookQuery) {
    return this.webhooks.list(context, query);
  }

  @Get(':id')
  @Endpoint({
    id: 'webhooks.get',
    summary: 'Get a webhook',
    access: 'account:read',
    etag: 'given',
    returns: webhookSchema,
  })
  get(@Context() context: RequestContext, @PathParam('id') id: string) {
    return this.webhooks.get(context, id);
  }

  @Patch(':id')
  @Endpoint(UPDATE)
  update(
    @Context() context: RequestContext,
    @PathParam('id') id: string,
    @Body({ schema: webhookPatchSchema }) patch: WebhookPatch,
    @IfMatch() ifMatch?: string,
  ) {
    return this.webhooks.update(context, id, patch, ifMatch);
  }

  @Put(':id')
  @Endpoint(putAlias(UPDATE))
  put(
    @Context() context: RequestContext,
    @PathParam('id') id: string,
    @Body({ schema: webhookPatchSchema }) patch: WebhookPatch,
    @IfMatch() ifMatch?: string,
  ) {
    return this.webhooks.update(context, id, patch, ifMatch);
  }

  @Post(':id/rotate')
  @Endpoint({
    id: 'webhooks.rotate',
    summary: "Replace a webhook's secret with a new one",
    description:
      'During the grace period each delivery has two signatures. A further rotation ends the earlier period.',
    access: 'account:write',
    example: { grace_seconds: 3_600 },
    etag: 'given',
    revealsSecret: true,
    returns: createdWebhookSchema,
  })
  rotate(
    @Context() context: RequestContext,
    @PathParam('id') id: string,
    @Body({ schema: secretRotationSchema }) rotation: SecretRotation,
  ) {
    return this.webhooks.rotate(context, id, rotation.grace_seconds);
  }

  @Delete(':id')
  @Endpoint({
    id: 'webhooks.delete',
    summary: 'Delete a webhook and its deliveries',
    access: 'account:write',
    etag: 'checked',
    returns: webhookSchema,
  })
  delete(@Context() context: RequestContext, @PathParam('id') id: string, @IfMatch() ifMatch?: string) {
    return this.webhooks.delete(context, id, ifMatch);
  }

  @Get(':id/deliveries')
  @Endpoint({
    id: 'webhooks.deliveries',
    summary: "List a webhook's deliveries of the last 7 days",
    access: 'account:read',
    returns: { pageOf: deliverySchema },
  })
  deliveries(
    @Context() context: RequestContext,
    @PathParam('id') id: string,
    @Query({ schema: deliveryQuerySchema }) query: DeliveryQuery,
  ) {
    return this.webhooks.deliveries(context, id, query);
  }

  @Post(':id/deliveries/:delivery_id/resend')
  @Endpoint({
    id: 'webhooks.resend',
    summary: 'Send a delivery again, now',
    access: 'account:write',
    returns: deliverySchema,
  })
  resend(
    @Context() context: RequestContext,
    @PathParam('id') id: string,
    @PathParam('delivery_id') deliveryId: string,
  ) {
    return this.webhooks.resend(context, id, deliveryId);
  }
}
