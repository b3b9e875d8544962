import { randomBytes } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { Inject, Injectable, type OnApplicationBootstrap, type OnApplicationShutdown } from '@nestjs/common';
import type { Caller, Scope } from '@ropeline/auth';
import { Conditions, newId, type Page, paginate, write } from '@ropeline/database';
import { ApiError, found, invalid } from '@ropeline/errors';
import { Dispatcher, EVENT_TYPES, type EventType, Sender, Webhook } from '@ropeline/events';
import { CONFIG, type Config } from '@ropeline/platform';
import { DataSource, type EntityManager } from 'typeorm';
import {
  BY_CREATION,
  type Delivery,
  type DeliveryQuery,
  type NewWebhook,
  type WebhookPatch,
  type WebhookQuery,
} from './webhook.schemas';

const MAX_WEBHOOKS = 20;

/** Any one of them will do. An import's event holds only counts. */
const SCOPES_BY_RESOURCE: Record<string, Scope[]> = {
  lead: ['leads:read'],
  subscriber: ['subscribers:read'],
  import: ['leads:read', 'subscribers:read'],
};

@Injectable()
export class WebhooksService implements OnApplicationBootstrap, OnApplicationShutdown {
  private dispatcher?: Dispatcher;

  constructor(
    private readonly dataSource: DataSource,
    @Inject(CONFIG) private readonly config: Config,
  ) {}

  onApplicationBootstrap(): void {
    this.dispatcher = new Dispatcher(this.dataSource, new Sender(this.config.ROPELINE_WEBHOOK_ALLOW_HOSTS));
  }

  async onApplicationShutdown(): Promise<void> {
    await this.dispatcher?.stop();
  }

  create(caller: Caller, { url, events = [...EVENT_TYPES], enabled = true }: NewWebhook): Promise<Webhook> {
    assertMayRead(caller, events);
    const { tenantId: tenant_id } = caller;
    return write(this.dataSource, caller.riders, async (manager) => {
      await manager.query('SELECT FROM tenants WHERE id = $1 FOR NO KEY UPDATE', [tenant_id]);
      if ((await manager.countBy(Webhook, { tenant_id })) >= MAX_WEBHOOKS)
        throw invalid('', `An environment may have ${MAX_WEBHOOKS} webhooks`);

      const now = new Date();
      const secret = `whsec_${randomBytes(24).toString('base64')}`;
      const webhook = {
        id: newId('hook'),
        tenant_id,
        url,
        events: [...new Set(events)],
        secret,
        enabled,
        disabled_reason: null,
        failing_since: null,
        created_at: now,
        updated_at: now,
      };
      await manager.insert(Webhook, webhook);
      return webhook;
    });
  }

  list({ tenantId }: Caller, query: WebhookQuery): Promise<Page<Webhook>> {
    return paginate(
      this.dataSource.manager,
      { from: 'webhooks', where: new Conditions().match('tenant_id = ?', tenantId), sorts: BY_CREATION },
      query,
    );
  }

  async get({ tenantId }: Caller, id: string): Promise<Webhook> {
    return found(await this.dataSource.manager.findOneBy(Webhook, { id, tenant_id: tenantId }), 'webhook');
  }

  update(caller: Caller, id: string, patch: WebhookPatch): Promise<Webhook> {
    return write(this.dataSource, [], async (manager) => {
      const stored = await lockManageable(manager, caller, id);
      const { url = stored.url, enabled = stored.enabled } = patch;
      const events = [...new Set(patch.events ?? stored.events)];
      assertMayRead(caller, events);
      if (isDeepStrictEqual([url, events, enabled], [stored.url, stored.events, stored.enabled])) return stored;

      const isFreshStart = enabled && (!stored.enabled || url !== stored.url);
      const changed = {
        url,
        events,
        enabled,
        updated_at: new Date(),
        ...(isFreshStart && { disabled_reason: null, failing_since: null }),
      };
      await manager.update(Webhook, { id }, changed);
      return Object.assign(stored, changed);
    });
  }

  delete(caller: Caller, id: string): Promise<Webhook> {
    return write(this.dataSource, [], async (manager) => {
      const webhook = await lockManageable(manager, caller, id);
      await manager.delete(Webhook, { id });
      return webhook;
    });
  }

  async deliveries(caller: Caller, id: string, query: DeliveryQuery): Promise<Page<Delivery>> {
    assertMayRead(caller, (await this.get(caller, id)).events);
    // It may have had other events before.
    const where = new Conditions()
      .match('webhook_id = ?', id)
      .match('event_type = ANY(?)', readableBy(caller))
      .match('status = ?', query.status);
    return paginate(this.dataSource.manager, { from: 'deliveries', where, sorts: BY_CREATION }, query);
  }

  resend(caller: Caller, id: string, deliveryId: string): Promise<Delivery> {
    return write(this.dataSource, caller.riders, async (manager) => {
      const { enabled } = await lockManageable(manager, caller, id);
      const [[delivery]] = await manager.query<[Delivery[]]>(
        `UPDATE deliveries SET status = 'pending', next_attempt_at = now() WHERE id = $1 AND webhook_id = $2 AND event_type = ANY($3) RETURNING *`,
        [deliveryId, id, readableBy(caller)],
      );
      if (found(delivery, 'delivery').payload === null)
        throw invalid('delivery_id', 'Its payload was erased with the person that it was about');
      if (!enabled) throw invalid('id', 'The webhook is turned off');
      return delivery!;
    });
  }
}

/** Pointing a webhook elsewhere would hand over its events, those still queued included. So managing one takes their scopes too. */
async function lockManageable(manager: EntityManager, caller: Caller, id: string): Promise<Webhook> {
  const webhook = found(
    await manager.findOne(Webhook, { where: { id, tenant_id: caller.tenantId }, lock: { mode: 'for_no_key_update' } }),
    'webhook',
  );
  const queued = await manager.query<{ event_type: EventType }[]>(
    'SELECT DISTINCT event_type FROM deliveries WHERE webhook_id = $1 AND next_attempt_at IS NOT NULL',
    [id],
  );
  assertMayRead(caller, [...webhook.events, ...queued.map(({ event_type }) => event_type)]);
  return webhook;
}

function scopesFor(type: EventType): Scope[] {
  return SCOPES_BY_RESOURCE[type.split('.', 1)[0]!] ?? ['account:read'];
}

function readableBy({ scopes }: Caller): EventType[] {
  return EVENT_TYPES.filter((type) => scopesFor(type).some((scope) => scopes.includes(scope)));
}

function assertMayRead(caller: Caller, events: readonly EventType[]): void {
  const readable = readableBy(caller);
  const closed = events.find((type) => !readable.includes(type));
  if (closed)
    throw new ApiError(
      'INSUFFICIENT_SCOPE',
      `The event ${closed} needs a key with the scope ${scopesFor(closed).join(' or ')}.`,
    );
}
