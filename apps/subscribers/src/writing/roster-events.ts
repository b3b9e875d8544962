import type { Event, EventType } from '@ropeline/events';
import type { Links } from '../subscribers/links';
import { type PlacedRow, subscriberSchema } from '../subscribers/subscriber.schemas';
import type { Waitlist } from '../waitlists/waitlist.entity';
import type { PlacedOutcome } from './roster-writer';

/** Starts with the waitlist's key, so that all its subscribers can be forgotten at once. */
export function subjectOf({ key }: Pick<Waitlist, 'key'>, subscriberId = ''): string {
  return `${key}/${subscriberId}`;
}

export function rosterEvents(
  waitlist: Waitlist,
  links: Links,
  { effect, isInvitation, subscribers, referrer }: PlacedOutcome,
): Event[] {
  const event = (type: EventType, row: PlacedRow, more = {}): Event => ({
    tenantId: waitlist.tenant_id,
    type,
    data: { ...subscriberSchema.parse(links.addTo(waitlist, row)), waitlist: waitlist.key, ...more },
    subject: subjectOf(waitlist, row.id),
  });
  if (effect === 'unchanged') return [];
  const events = subscribers.map((row) => event(isInvitation ? 'subscriber.invited' : `subscriber.${effect}`, row));
  return referrer ? [...events, event('subscriber.referred', referrer, { referred_id: subscribers[0]!.id })] : events;
}
