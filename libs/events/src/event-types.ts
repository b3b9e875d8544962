export const EVENT_TYPES = [
  'lead.created',
  'lead.updated',
  'lead.deleted',
  'subscriber.created',
  'subscriber.updated',
  'subscriber.deleted',
  'subscriber.referred',
  'subscriber.invited',
  'import.completed',
  'plan.changed',
  'usage.approaching_limit',
  'usage.limit_exceeded',
  'usage.unusual',
] as const;

export type EventType = (typeof EVENT_TYPES)[number];

export interface Event {
  tenantId: number;
  type: EventType;
  data: object;
  /** The person that it is about, so that it can be forgotten with them. */
  subject?: string;
}
