export { eraseEventsStatement, type EventsAbout, findEvents } from './erasure';
export { type Event, type EventDeclaration, Events, type Subject } from './events';
export {
  deleteUnusedEvents,
  forget,
  forgetInTurns,
  forgetStatements,
  publish,
  publishStatements,
  webhookCount,
} from './outbox';
export { requeueBacklog, requeueDelivery } from './requeue';
export { Sender } from './sender';
export { TEST_EVENT, testMessage } from './test-event';
export { WebhookDispatcher } from './webhook-dispatcher';
export {
  Delivery,
  DELIVERY_STATUSES,
  EVENTS_TABLES,
  PAYLOAD_OF_DELIVERY,
  StoredEvent,
  Webhook,
} from './webhook.entities';
