import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import type { RequestContext } from '@ropeline/auth';
import { found } from '@ropeline/errors';
import { Sender, testMessage, Webhook } from '@ropeline/events';
import type { FastifyReply } from 'fastify';
import type { Repository } from 'typeorm';
import { PeopleLimits } from '../people/people-limits';
import { assertMayRead, eventsOf } from './subscription';
import type { TestDelivery } from './webhook.schemas';

/** Sends past the queue, so that the answer comes at once, and a failed test neither pauses a webhook nor turns it off. */
@Injectable()
export class WebhookTestsService {
  constructor(
    @InjectRepository(Webhook) private readonly webhooks: Repository<Webhook>,
    private readonly sender: Sender,
    private readonly limits: PeopleLimits,
  ) {}

  async send({ tenantId, principal }: RequestContext, id: string, reply: FastifyReply): Promise<TestDelivery> {
    const webhook = found(await this.webhooks.findOneBy({ id, tenant_id: tenantId }), 'webhook');
    assertMayRead(principal, eventsOf(webhook));
    await this.limits.charge(reply, 'webhook_tests', principal.workspace.id);

    const message = testMessage(id);
    const startedAt = performance.now();
    const { response_status, error } = await this.sender.send(webhook.url, secretsOf(webhook), message);
    const duration_ms = Math.round(performance.now() - startedAt);
    return { ...message, succeeded: error === null, response_status, error, duration_ms };
  }
}

function secretsOf({ secret, previous_secret: previous, previous_secret_expires_at: expiry }: Webhook): string[] {
  return previous && expiry && expiry > new Date() ? [secret, previous] : [secret];
}
