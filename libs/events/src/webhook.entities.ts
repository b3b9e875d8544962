import { DeletedColumn, KeyColumn, type Tables, TenantColumn, TimeColumn } from '@ropeline/database';
import type { EventType } from '@ropeline/manifest';
import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { MIGRATIONS } from './migrations';

@Entity('webhooks')
@Index('webhooks_by_tenant', ['tenant_id', 'created_at', 'id'])
@Index('webhooks_deleted', ['id'], { where: 'deleted_at IS NOT NULL' })
export class Webhook {
  @KeyColumn({ primary: true }) id!: string;
  @TenantColumn() tenant_id!: number;
  @Column('text') url!: string;
  @Column('text', { array: true }) events!: EventType[];
  /** If it was made for all events, its maker's scopes: it also gets the events that are added under those. */
  @Column('text', { array: true, default: '{}' }) all_events_of!: string[];
  /** Not a hash, because every delivery is signed with it. */
  @Column('text') secret!: string;
  /** After a rotation, deliveries are signed with this too, until it expires. */
  @Column('text', { nullable: true }) previous_secret!: string | null;
  @TimeColumn({ nullable: true }) previous_secret_expires_at!: Date | null;
  @Column('boolean') enabled!: boolean;
  @Column('text', { nullable: true }) disabled_reason!: string | null;
  @TimeColumn({ nullable: true }) failing_since!: Date | null;
  /** From the endpoint's `Retry-After`. */
  @TimeColumn({ nullable: true }) paused_until!: Date | null;
  @TimeColumn() created_at!: Date;
  @TimeColumn() updated_at!: Date;
  @DeletedColumn() deleted_at!: Date | null;
}

/** An event's payload, kept once for all its deliveries. It is erased by deleting the row. */
@Entity('events')
@Index('events_by_tenant', ['tenant_id', 'created_at'])
@Index('events_by_subject', ['subject'], { where: 'NOT is_forgotten' })
@Index('events_forgotten', ['id'], { where: 'is_forgotten' })
export class StoredEvent {
  @KeyColumn({ primary: true }) id!: string;
  @TenantColumn() tenant_id!: number;
  @KeyColumn({ nullable: true }) subject!: string | null;
  @Column('text') payload!: string;
  /** Its subject was deleted, and it stays only until its pending deliveries end. */
  @Column('boolean', { default: false }) is_forgotten!: boolean;
  @TimeColumn() created_at!: Date;
}

export const DELIVERY_STATUSES = ['pending', 'succeeded', 'failed'] as const;

/** The log of one event for one webhook. While it is pending and the webhook is on, a job of the same id sends it. */
@Entity('deliveries')
@Index('deliveries_due', ['webhook_id', 'next_attempt_at', 'id'], { where: 'next_attempt_at IS NOT NULL' })
@Index('deliveries_by_webhook', ['webhook_id', 'created_at', 'id'])
@Index('deliveries_by_event', ['event_id'])
export class Delivery {
  @KeyColumn({ primary: true }) id!: string;
  @KeyColumn() @ForeignKey(() => Webhook, { onDelete: 'CASCADE' }) webhook_id!: string;
  @KeyColumn() event_id!: string;
  @Column('text') event_type!: EventType;
  @Column('text', { default: 'pending' }) status!: (typeof DELIVERY_STATUSES)[number];
  @Column('integer', { default: 0 }) attempts!: number;
  @TimeColumn({ nullable: true, default: () => 'now()' }) next_attempt_at!: Date | null;
  @TimeColumn({ nullable: true }) last_attempt_at!: Date | null;
  @Column('integer', { nullable: true }) response_status!: number | null;
  @Column('text', { nullable: true }) error!: string | null;
  @TimeColumn() created_at!: Date;
}

/** For the select list of a query on deliveries. */
export const PAYLOAD_OF_DELIVERY = `(SELECT payload FROM events WHERE events.id = event_id AND (status = 'pending' OR NOT is_forgotten)) AS payload`;

/** For a condition on events. */
export const IS_PENDING = `EXISTS (SELECT FROM deliveries WHERE event_id = events.id AND status = 'pending')`;

export const EVENTS_TABLES: Tables = {
  owner: 'events',
  entities: [Webhook, StoredEvent, Delivery],
  migrations: MIGRATIONS,
};
