import { type Event, Events } from '@ropeline/events';
import { importCompletedSchema } from '@ropeline/transfer';
import { z } from 'zod';
import type { Links } from '../subscribers/links';
import type { Subscriber } from '../subscribers/subscriber.entity';
import { subscriberSchema } from '../subscribers/subscriber.schemas';
import type { Waitlist } from '../waitlists/waitlist.entity';
import type { SubscriberOutcome } from './operations';

const scope = 'subscribers:read';
const payload = subscriberSchema.extend({ waitlist: z.string() });
const friend = { referred_id: z.string(), referred_email: z.string(), referred_name: z.string().nullable() };

export const SUBSCRIBER_EVENTS = new Events({
  'subscriber.created': { scope, payload },
  'subscriber.updated': { scope, payload },
  'subscriber.deleted': { scope, payload },
  'subscriber.referred': { scope, payload: payload.extend(friend) },
  'subscriber.invited': { scope, payload },
  'subscriber.pending': { scope, payload },
  'subscriber.confirmed': { scope, payload },
  'subscriber.link_requested': { scope, payload },
  'import.completed': { scope, payload: importCompletedSchema },
});

type SubscriberEventType = Exclude<keyof typeof SUBSCRIBER_EVENTS.declared, 'import.completed'>;

/**
 * Starts with the waitlist's key, so that all its subscribers can be forgotten at once. A referral's has the referrer and then
 * the friend, so that it can be forgotten with either.
 */
export function subjectOf({ key }: Pick<Waitlist, 'key'>, ...subscriberIds: string[]): string {
  return [key, ...subscriberIds].join('/');
}

export function subscriberEvents(
  links: Links,
  { line, effect, milestone, subscriber, referrer }: SubscriberOutcome,
): Event[] {
  const { waitlist } = line;
  const event = (type: SubscriberEventType, row: Subscriber, more = {}, subject = subjectOf(waitlist, row.id)) => {
    const data = { ...links.addTo(waitlist, line.placed(row)), waitlist: waitlist.key, ...more };
    return SUBSCRIBER_EVENTS.create(type, waitlist.tenant_id, data, subject);
  };

  const events: Event[] = [];
  // A milestone takes the place of an update.
  if (effect !== 'unchanged' && !(effect === 'updated' && milestone))
    events.push(event(`subscriber.${effect}`, subscriber));
  if (milestone) events.push(event(`subscriber.${milestone}`, subscriber));
  if (referrer && effect === 'deleted') events.push(event('subscriber.updated', referrer));
  else if (referrer) {
    const joined = { referred_id: subscriber.id, referred_email: subscriber.email, referred_name: subscriber.name };
    events.push(event('subscriber.referred', referrer, joined, subjectOf(waitlist, referrer.id, subscriber.id)));
  }
  return events;
}
