import { isDeepStrictEqual } from 'node:util';
import type { Type } from '@nestjs/common';
import { AUTH_TABLES } from '@ropeline/auth';
import { SETTINGS_TABLES, type Tables } from '@ropeline/database';
import { StartupError } from '@ropeline/errors';
import { type EventDeclaration, EVENTS_TABLES } from '@ropeline/events';
import { IDEMPOTENCY_TABLES } from '@ropeline/idempotency';
import { JOBS_TABLES } from '@ropeline/jobs';
import { MANIFEST } from '@ropeline/manifest';
import { ACCOUNT, DASHBOARD, FORM_CATEGORIES } from '@ropeline/plans';
import { USAGE_TABLES } from '@ropeline/usage';
import type { CapCounts } from './limits/caps';
import { PLATFORM_TABLES } from './limits/journal-page.entity';

/** All that one of the API's apps adds to the platform. It runs alone, or in one process with others. */
export interface App {
  name: string;
  module: Type;
  /** Marks Ropeline's own. A request that leaves its scopes or events out asks for other apps' only as far as its key may. */
  isBuiltIn?: true;
  /** Its own, after any that it shares with other apps. */
  tables?: Tables | Tables[];
  /** What plans can limit, and usage is counted for. */
  categories: string[];
  /** How to count those of its records that a plan can cap. */
  caps?: CapCounts;
  /** Each with the category that its routes count under, unless `@RateLimit` names another. */
  scopes: Record<`${string}:${'read' | 'write'}`, { category: string }>;
  events: { declared: Record<string, EventDeclaration> }[];
  /** Its groups of operations in the API reference, with their descriptions. */
  tags: Record<string, string>;
}

/** The platform's tables, and these apps'. */
export function tablesOf(apps: readonly App[]): Tables[] {
  const platform = [SETTINGS_TABLES, AUTH_TABLES, IDEMPOTENCY_TABLES, USAGE_TABLES, EVENTS_TABLES, JOBS_TABLES];
  return [...platform, PLATFORM_TABLES, ...new Set(apps.flatMap(({ tables }) => tables ?? []))];
}

/** Gathers the apps' declarations, and refuses any that clash or that name what their app lacks. */
export function manifestOf(apps: readonly App[]) {
  const categories: string[] = [];
  const scopes: Record<string, string> = {};
  const events: Record<string, string[]> = {};
  const payloads = new Map<string, unknown>();

  for (const app of apps) {
    const refuse = (fault: string) => new StartupError(`The app ${app.name} ${fault}.`);
    for (const category of app.categories) {
      if ([...categories, ...FORM_CATEGORIES, ACCOUNT, DASHBOARD].includes(category))
        throw refuse(`declares the category ${category}, which is taken`);
      categories.push(category);
    }
    for (const [scope, { category }] of Object.entries(app.scopes)) {
      if (scope in scopes) throw refuse(`declares the scope ${scope}, which is taken`);
      if (![...app.categories, ACCOUNT].includes(category))
        throw refuse(`puts ${scope} under the category ${category}, which it does not declare`);
      scopes[scope] = category;
    }
    for (const [type, { scope, payload }] of app.events.flatMap(({ declared }) => Object.entries(declared))) {
      if (!(scope in app.scopes)) throw refuse(`puts ${type} under the scope ${scope}, which it does not declare`);
      // Apps share an event only on purpose, by sharing its payload, since each one's scope then allows all of it.
      if ((payloads.get(type) ?? payload) !== payload) throw refuse(`declares the event ${type}, which is taken`);
      payloads.set(type, payload);
      (events[type] ??= []).push(scope);
    }
  }
  const builtInScopes = apps.flatMap((app) => (app.isBuiltIn ? Object.keys(app.scopes) : []));
  return { apps: apps.map(({ name }) => name), scopes, builtInScopes, categories, events };
}

export function assertInManifest(apps: readonly App[]): void {
  const { scopes, categories, events } = manifestOf(apps);
  const known: {
    scopes: Record<string, string>;
    categories: readonly string[];
    events: Record<string, readonly string[]>;
  } = MANIFEST;
  const ownScopes = (type: string) => known.events[type]?.filter((scope) => scope in scopes);
  const [stale] = [
    ...categories.filter((category) => !known.categories.includes(category)),
    ...Object.keys(scopes).filter((scope) => known.scopes[scope] !== scopes[scope]),
    ...Object.keys(events).filter((type) => !isDeepStrictEqual(ownScopes(type), events[type])),
  ];
  if (stale) throw new StartupError(`The declaration of ${stale} is new or has changed. Run \`npm run generate\`.`);
}
