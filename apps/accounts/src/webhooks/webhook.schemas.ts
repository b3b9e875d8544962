import { BY_CREATION, pageParameters } from '@ropeline/database';
import { DELIVERY_STATUSES } from '@ropeline/events';
import { bodyFor, timestamp, webUrl } from '@ropeline/fields';
import { EVENT_TYPES } from '@ropeline/manifest';
import { z } from 'zod';

const DAY_SECONDS = 24 * 60 * 60;

const eventType = z.enum(EVENT_TYPES).meta({ id: 'EventType' });
const events = z.array(eventType).min(1).max(1_000);

export const webhookSchema = z
  .object({
    id: z.string(),
    url: z.string().describe('A password in it is shown as `***`.'),
    events: z.array(eventType),
    enabled: z.boolean().describe('While it is off, new events are not queued for it.'),
    disabled_reason: z.string().nullable().describe('Why Ropeline turned it off.'),
    failing_since: timestamp.nullable().describe('Since when no delivery has succeeded. After a day it is turned off.'),
    paused_until: timestamp
      .nullable()
      .describe('Nothing is sent before then, as the endpoint asked with `Retry-After`.'),
    created_at: timestamp,
    updated_at: timestamp,
  })
  .meta({ id: 'Webhook' });

export const createdWebhookSchema = webhookSchema
  .extend({ secret: z.string().describe('Verifies the signatures. Shown only this once.') })
  .meta({ id: 'CreatedWebhook' });

export const newWebhookSchema = bodyFor(createdWebhookSchema, {
  url: webUrl,
  events: events
    .optional()
    .describe(
      'Default: all. A webhook for all events also gets later ones, where its maker could have asked for them.',
    ),
  enabled: z.boolean().optional(),
});
export type NewWebhook = z.output<typeof newWebhookSchema>;

export const webhookPatchSchema = bodyFor(createdWebhookSchema, {
  url: webUrl.optional(),
  events: events.optional(),
  enabled: z.boolean().optional(),
});
export type WebhookPatch = z.output<typeof webhookPatchSchema>;

export const secretRotationSchema = z.strictObject({
  grace_seconds: z
    .int()
    .min(0)
    .max(30 * DAY_SECONDS)
    .default(DAY_SECONDS)
    .describe('How long deliveries are signed with the old secret too.'),
});
export type SecretRotation = z.output<typeof secretRotationSchema>;

const deliveryStatus = z.enum(DELIVERY_STATUSES);

export const deliverySchema = z
  .object({
    id: z.string(),
    event_id: z.string(),
    event_type: eventType,
    status: deliveryStatus,
    attempts: z.int(),
    response_status: z.int().nullable().describe('Of the last attempt.'),
    error: z.string().nullable(),
    payload: z
      .string()
      .nullable()
      .describe('The body as it was sent. Null once the person that it was about has been deleted.'),
    last_attempt_at: timestamp.nullable(),
    next_attempt_at: timestamp.nullable(),
    created_at: timestamp,
  })
  .meta({ id: 'Delivery' });

export const testDeliverySchema = z
  .object({
    event_id: z.string(),
    succeeded: z.boolean().describe('Whether the endpoint answered with a 2xx in time.'),
    response_status: z.int().nullable(),
    error: z.string().nullable(),
    duration_ms: z.int(),
    payload: z.string().describe('The body as it was sent.'),
  })
  .meta({ id: 'TestDelivery' });
export type TestDelivery = z.infer<typeof testDeliverySchema>;

export const webhookQuerySchema = z.strictObject(pageParameters(BY_CREATION));
export type WebhookQuery = z.output<typeof webhookQuerySchema>;

export const deliveryQuerySchema = webhookQuerySchema.extend({ status: deliveryStatus.optional() });
export type DeliveryQuery = z.output<typeof deliveryQuerySchema>;
