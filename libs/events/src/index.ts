export { Dispatcher } from './dispatcher';
export { type Event, EVENT_TYPES, type EventType } from './event-types';
export { eventsSchema } from './events.schema';
export { forgetting, hasWebhooks, publishing } from './outbox';
export { Sender } from './sender';
export { Webhook } from './webhook.entity';
