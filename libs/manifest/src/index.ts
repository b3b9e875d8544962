/** What all the apps declare, gathered by `npm run generate`. A process needs all of it, whichever apps it serves. */
import { MANIFEST } from './generated/manifest';

export { MANIFEST };

export type Scope = keyof typeof MANIFEST.scopes;
export type EventType = keyof typeof MANIFEST.events;

export const SCOPES = Object.keys(MANIFEST.scopes) as Scope[];
export const EVENT_TYPES = Object.keys(MANIFEST.events) as EventType[];

/** In a stored list of scopes, this stands for every scope, those of later apps included. */
export const EVERY_SCOPE = '*';

/** What leaving a list out asks for. It has an added app's scopes only where the key does, so adding one breaks no client. */
export function defaultScopes(wanted: readonly Scope[], held: readonly Scope[]): Scope[] {
  const builtIn: readonly Scope[] = MANIFEST.builtInScopes;
  return wanted.filter((scope) => builtIn.includes(scope) || held.includes(scope));
}

/** Any one of them allows a key to receive the event. */
export function scopesOfEvent(type: EventType): readonly Scope[] {
  return MANIFEST.events[type];
}

export function eventsAllowedBy(scopes: readonly string[]): EventType[] {
  if (scopes.includes(EVERY_SCOPE)) return EVENT_TYPES;
  return EVENT_TYPES.filter((type) => scopesOfEvent(type).some((scope) => scopes.includes(scope)));
}
