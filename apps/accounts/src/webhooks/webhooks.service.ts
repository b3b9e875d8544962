import { hash, randomBytes } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { audit, lockToGrant, type RequestContext } from '@ropeline/auth';
import { BY_CREATION, Conditions, newId, type Page, paginate, type Purge, Purger, write } from '@ropeline/database';
import { found, invalid, matching } from '@ropeline/errors';
import {
  deleteUnusedEvents,
  Delivery,
  PAYLOAD_OF_DELIVERY,
  requeueBacklog,
  requeueDelivery,
  Sender,
  StoredEvent,
  Webhook,
} from '@ropeline/events';
import { eventsAllowedBy, type EventType } from '@ropeline/manifest';
import { DataSource, type EntityManager, In, type Repository } from 'typeorm';
import { assertMayRead, eventsOf, subscribe, takeOver } from './subscription';
import { assertUsable, withoutPassword } from './webhook-url';
import type { DeliveryQuery, NewWebhook, WebhookPatch, WebhookQuery } from './webhook.schemas';

const MAX_WEBHOOKS = 20;
const LOCK = { mode: 'for_no_key_update' } as const;

type Tagged = Webhook & { etag: string };

@Injectable()
export class WebhooksService {
  private readonly purge: Purge<Webhook>;

  constructor(
    private readonly dataSource: DataSource,
    @InjectRepository(Webhook) private readonly webhooks: Repository<Webhook>,
    @InjectRepository(Delivery) private readonly log: Repository<Delivery>,
    private readonly sender: Sender,
    purger: Purger,
  ) {
    this.purge = purger.of(Webhook, (inTurn, { tenant_id }) => deleteUnusedEvents(inTurn, tenant_id));
  }

  create(context: RequestContext, { url, events, enabled = true }: NewWebhook): Promise<Tagged> {
    const { tenantId: tenant_id, principal } = context;
    const subscription = subscribe(principal, events);
    assertUsable(this.sender, url);
    return write(this.dataSource, context, async (manager) => {
      await lockToGrant(manager, principal, principal.workspace.id);
      if ((await manager.countBy(Webhook, { tenant_id })) >= MAX_WEBHOOKS)
        throw invalid('', `An environment may have ${MAX_WEBHOOKS} webhooks`);

      const now = new Date();
      const webhook = {
        id: newId('hook'),
        tenant_id,
        url,
        ...subscription,
        secret: newSecret(),
        previous_secret: null,
        previous_secret_expires_at: null,
        enabled,
        disabled_reason: null,
        failing_since: null,
        paused_until: null,
        created_at: now,
        updated_at: now,
        deleted_at: null,
      };
      await manager.insert(Webhook, webhook);
      await record(manager, context, 'created', webhook, { events: webhook.events });
      return tagged(webhook);
    });
  }

  async list(context: RequestContext, query: WebhookQuery): Promise<Page<Webhook>> {
    const where = new Conditions().match('tenant_id = ?', context.tenantId);
    const { data, pagination } = await paginate(context, this.webhooks, { where, sorts: BY_CREATION }, query);
    return { data: data.map(present).map(tagged), pagination };
  }

  async get({ tenantId }: RequestContext, id: string): Promise<Tagged> {
    return tagged(present(found(await this.webhooks.findOneBy({ id, tenant_id: tenantId }), 'webhook')));
  }

  update(context: RequestContext, id: string, patch: WebhookPatch, ifMatch?: string): Promise<Tagged> {
    return write(this.dataSource, context, async (manager) => {
      await lockToGrant(manager, context.principal, context.principal.workspace.id);
      const stored = matching(tagged(await lockManageable(manager, context, id)), ifMatch, 'webhook');
      const { url = stored.url, enabled = stored.enabled } = patch;
      const events = [...new Set(patch.events ?? stored.events)];
      if (isDeepStrictEqual([url, events, enabled], [stored.url, stored.events, stored.enabled])) return stored;

      // What is read has no password, so the stored URL stays unless another is sent.
      const isMoved = url !== stored.url;
      if (isMoved) assertUsable(this.sender, url);
      const isFreshStart = enabled && (!stored.enabled || isMoved);
      const changed = {
        ...(isMoved && { url }),
        enabled,
        updated_at: new Date(),
        ...(isMoved && takeOver(context.principal, stored)),
        ...(!isDeepStrictEqual(new Set(events), new Set(stored.events)) && subscribe(context.principal, events)),
        events,
        ...(isFreshStart && { disabled_reason: null, failing_since: null, paused_until: null }),
      };
      await manager.update(Webhook, { id }, changed);
      await record(manager, context, 'updated', { id, url }, { url_changed: isMoved, events, enabled });
      if (isFreshStart && (!stored.enabled || stored.paused_until)) await requeueBacklog(manager, context.tenantId, id);
      return tagged(Object.assign(stored, changed));
    });
  }

  rotate(context: RequestContext, id: string, graceSeconds: number): Promise<Tagged> {
    return write(this.dataSource, context, async (manager) => {
      const stored = await lockManageable(manager, context, id);
      const now = new Date();
      const changed = {
        secret: newSecret(),
        previous_secret: graceSeconds > 0 ? stored.secret : null,
        previous_secret_expires_at: graceSeconds > 0 ? new Date(now.getTime() + graceSeconds * 1000) : null,
        updated_at: now,
      };
      await manager.update(Webhook, { id }, changed);
      await record(manager, context, 'rotated', stored, { grace_seconds: graceSeconds });
      return tagged(Object.assign(stored, changed));
    });
  }

  async delete(context: RequestContext, id: string, ifMatch?: string): Promise<Tagged> {
    const deleted = await write(this.dataSource, context, async (manager) => {
      const webhook = matching(tagged(await lockManageable(manager, context, id)), ifMatch, 'webhook');
      await manager.update(Webhook, { id }, { enabled: false, deleted_at: new Date() });
      await record(manager, context, 'deleted', webhook);
      return webhook;
    });
    await this.purge(context, deleted);
    return deleted;
  }

  async deliveries(context: RequestContext, id: string, query: DeliveryQuery): Promise<Page<Delivery>> {
    const { events, paused_until } = await this.get(context, id);
    assertMayRead(context.principal, events);
    // It may have had other events before.
    const where = new Conditions()
      .match('webhook_id = ?', id)
      .match('event_type = ANY(?)', eventsAllowedBy(context.principal.scopes))
      .match('status = ?', query.status);
    const page = await paginate(context, this.log, { computed: PAYLOAD_OF_DELIVERY, where, sorts: BY_CREATION }, query);
    for (const delivery of page.data)
      if (paused_until && delivery.next_attempt_at && delivery.next_attempt_at < paused_until)
        delivery.next_attempt_at = paused_until;
    return page;
  }

  resend(context: RequestContext, id: string, deliveryId: string): Promise<Delivery & { payload: string }> {
    return write(this.dataSource, context, async (manager) => {
      const { enabled, paused_until } = await lockManageable(manager, context, id);
      const where = { id: deliveryId, webhook_id: id, event_type: In(eventsAllowedBy(context.principal.scopes)) };
      const delivery = found(await manager.findOne(Delivery, { where, lock: LOCK }), 'delivery');
      const event = await manager.findOneBy(StoredEvent, { id: delivery.event_id });
      if (!event || (event.is_forgotten && delivery.status !== 'pending'))
        throw invalid('delivery_id', 'Its payload was erased with the person that it was about');
      if (!enabled) throw invalid('id', 'The webhook is turned off');

      const due = { status: 'pending', next_attempt_at: new Date() } as const;
      await manager.update(Delivery, { id: deliveryId }, due);
      // Whoever asks for it now knows better than the pause, and the rest of the queue follows.
      if (paused_until) {
        await manager.update(Webhook, { id }, { paused_until: null });
        await requeueBacklog(manager, context.tenantId, id);
      }
      await requeueDelivery(manager, context.tenantId, deliveryId);
      return { ...delivery, ...due, payload: event.payload };
    });
  }
}

function newSecret(): string {
  return `whsec_${randomBytes(24).toString('base64')}`;
}

function present(webhook: Webhook): Webhook {
  const isPaused = webhook.paused_until !== null && webhook.paused_until > new Date();
  return { ...webhook, events: eventsOf(webhook), paused_until: isPaused ? webhook.paused_until : null };
}

/** By its host alone, since the rest of a URL is often a secret. */
function record(
  manager: EntityManager,
  context: RequestContext,
  verb: string,
  { id, url }: Pick<Webhook, 'id' | 'url'>,
  details?: object,
): Promise<void> {
  return audit(manager, context, { action: `webhook.${verb}`, target: { id, name: new URL(url).host }, details });
}

/** As it is shown. The tag covers only what an update can set, so that deliveries do not make it stale. */
function tagged(webhook: Webhook): Tagged {
  const { events, enabled } = webhook;
  const url = withoutPassword(webhook.url);
  return {
    ...webhook,
    url,
    etag: hash('sha256', JSON.stringify([url, events.toSorted(), enabled]), 'base64url').slice(0, 16),
  };
}

/** Pointing a webhook elsewhere would hand over its events, those still queued included. So managing one takes their scopes too. */
async function lockManageable(
  manager: EntityManager,
  { tenantId, principal }: RequestContext,
  id: string,
): Promise<Webhook> {
  const webhook = present(
    found(await manager.findOne(Webhook, { where: { id, tenant_id: tenantId }, lock: LOCK }), 'webhook'),
  );
  const queued = await manager.query<{ event_type: EventType }[]>(
    'SELECT DISTINCT event_type FROM deliveries WHERE webhook_id = $1 AND next_attempt_at IS NOT NULL',
    [id],
  );
  assertMayRead(principal, [...webhook.events, ...queued.map(({ event_type }) => event_type)]);
  return webhook;
}
