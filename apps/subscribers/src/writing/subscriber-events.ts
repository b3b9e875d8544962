import { type Event, Events } from '@ropeline/events';
import { importCompletedSchema } from '@ropeline/transfer';
import { z } from 'zod';
import type { Links } from '../subscribers/links';
import type { Subscriber } from '../subscribers/subscriber.entity';
import { subscriberSchema } from '../subscribers/subscriber.schemas';
import type { Waitlist } from '../waitlists/waitlist.entity';
import type { SubscriberOutcome } from './subscriber-rules';

const scope = 'subscribers:read';
const payload = subscriberSchema.extend({ waitlist: z.string() });

export const SUBSCRIBER_EVENTS = new Events({
  'subscriber.created': { scope, payload },
  'subscriber.updated': { scope, payload },
  'subscriber.deleted': { scope, payload },
  'subscriber.referred': { scope, payload: payload.extend({ referred_id: z.string() }) },
  'subscriber.invited': { scope, payload },
  'import.completed': { scope, payload: importCompletedSchema },
});

/** Starts with the waitlist's key, so that all its subscribers can be forgotten at once. */
export function subjectOf({ key }: Pick<Waitlist, 'key'>, subscriberId: string): string {
  return `${key}/${subscriberId}`;
}

export function subscriberEvents(
  links: Links,
  { line, effect, isInvitation, subscriber, referrer }: SubscriberOutcome,
): Event[] {
  if (effect === 'unchanged') return [];
  const { waitlist } = line;
  const event = (
    type: Exclude<keyof typeof SUBSCRIBER_EVENTS.declared, 'import.completed'>,
    row: Subscriber,
    more = {},
  ) => {
    const data = { ...links.addTo(waitlist, line.placed(row)), waitlist: waitlist.key, ...more };
    return SUBSCRIBER_EVENTS.create(type, waitlist.tenant_id, data, subjectOf(waitlist, row.id));
  };
  const own = event(isInvitation ? 'subscriber.invited' : `subscriber.${effect}`, subscriber);
  return referrer ? [own, event('subscriber.referred', referrer, { referred_id: subscriber.id })] : [own];
}
