import { EVERY_SCOPE, type Scope, SCOPES } from '@ropeline/manifest';

const OF_DATA = SCOPES.filter((scope) => !scope.startsWith('account:'));

/** A role is a set of scopes. A workspace's first key has an owner's, and a new key by default a member's. */
export const ROLES = {
  owner: SCOPES,
  member: OF_DATA,
  viewer: OF_DATA.filter((scope) => scope.endsWith(':read')),
};

export type Role = keyof typeof ROLES;
export const ROLE_NAMES = Object.keys(ROLES) as Role[];

/** The scopes that a stored list gives today. Those of an app that has been removed give nothing. */
export function scopesIn(stored: readonly string[]): Scope[] {
  return stored.includes(EVERY_SCOPE)
    ? SCOPES
    : stored.filter((scope): scope is Scope => SCOPES.includes(scope as Scope));
}

/** The list to store for these scopes. Whoever is given all of today's gets later ones too. */
export function toStoredScopes(scopes: readonly string[]): string[] {
  const hasAll = SCOPES.every((scope) => scopes.includes(scope));
  return [...new Set(hasAll ? [...scopes, EVERY_SCOPE] : scopes)];
}
