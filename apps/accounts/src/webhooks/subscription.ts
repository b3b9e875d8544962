import type { WorkspacePrincipal } from '@ropeline/auth';
import { ApiError } from '@ropeline/errors';
import type { Webhook } from '@ropeline/events';
import {
  defaultScopes,
  EVENT_TYPES,
  eventsAllowedBy,
  type EventType,
  EVERY_SCOPE,
  SCOPES,
  scopesOfEvent,
} from '@ropeline/manifest';

type Subscription = Pick<Webhook, 'events' | 'all_events_of'>;

/** What a webhook gets today: the events that it was given and that still exist, and those that it has gained since. */
export function eventsOf({ events, all_events_of }: Subscription): EventType[] {
  return [...new Set([...events.filter((type) => EVENT_TYPES.includes(type)), ...eventsAllowedBy(all_events_of)])];
}

/** Whoever asks for all events gets later ones too, as far as their key's scopes go. */
export function subscribe(key: WorkspacePrincipal, picked?: readonly EventType[]): Subscription {
  const all = eventsAllowedBy(defaultScopes(SCOPES, key.scopes));
  const events = picked ?? all;
  assertMayRead(key, events);
  const isAll = all.every((type) => events.includes(type));
  return {
    events: [...new Set(events)],
    all_events_of: !isAll ? [] : key.hasEveryScope ? [EVERY_SCOPE] : [...key.scopes],
  };
}

/** The same events, for a key that points the webhook elsewhere: it must gain none later that this key could not ask for. */
export function takeOver(key: WorkspacePrincipal, stored: Subscription): Subscription {
  const held: readonly string[] = key.scopes;
  const followed = stored.all_events_of.includes(EVERY_SCOPE)
    ? [...held]
    : stored.all_events_of.filter((scope) => held.includes(scope));
  return { events: eventsOf(stored), all_events_of: key.hasEveryScope ? stored.all_events_of : followed };
}

export function assertMayRead({ scopes }: WorkspacePrincipal, events: readonly EventType[]): void {
  const allowed = eventsAllowedBy(scopes);
  const closed = events.find((type) => EVENT_TYPES.includes(type) && !allowed.includes(type));
  if (!closed) return;
  throw new ApiError(
    'INSUFFICIENT_SCOPE',
    `The event ${closed} needs a key with the scope ${scopesOfEvent(closed).join(' or ')}.`,
  );
}
