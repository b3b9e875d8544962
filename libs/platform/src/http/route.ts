import type { Type } from '@nestjs/common';
import type { Access, Caller } from '@ropeline/auth';
import type { Rider } from '@ropeline/database';
import type { Attempt } from '@ropeline/idempotency';
import type { Category } from '@ropeline/plans';
import type { Caller as Quota, Decision } from '@ropeline/throttler';
import type { RouteOptions } from 'fastify';
import type { KeylessGate } from './keyless-routes';

/** What the request pipeline needs to know of a route. A route without it is open to the operator alone. */
export interface RouteRules {
  access: Access | 'public';
  category?: Category;
  /** Of a public route that has its own way in, and takes HTML forms. */
  gate?: Type<KeylessGate>;
  /** How the handler's result goes into the success envelope. Absent where the handler shapes its own reply. */
  envelope?: 'data' | 'page';
  creates?: true | ((result: never) => boolean);
  revealsSecret?: boolean;
  bodyLimit?: number;
  takesFile?: boolean;
  givesFile?: boolean;
  refusesQuery?: boolean;
  refusesBody?: boolean;
}

declare module 'fastify' {
  interface FastifyContextConfig {
    rules?: RouteRules;
  }

  interface FastifyRequest {
    /** The key, token or sign-in that the request came with, valid or not. */
    secret: string | undefined;
    caller: Caller | undefined;
    /** What it was counted as, and how that went. */
    category: Category | undefined;
    decision: Decision | undefined;
    /** Whose limits a request without a caller is charged to, if not its address's. */
    quota: Quota | undefined;
    rawBody: Buffer | undefined;
    attempt: Attempt | undefined;
    /** What must commit with this request's write. */
    riders: readonly Rider[] | undefined;
  }
}

export const REQUEST_FIELDS = [
  'secret',
  'caller',
  'category',
  'decision',
  'quota',
  'rawBody',
  'attempt',
  'riders',
] as const;

type HookName = 'preParsing' | 'preValidation' | 'preHandler' | 'preSerialization' | 'onSend';

/** Adds a hook to one route, after those it has. */
export function addHook<Name extends HookName>(route: RouteOptions, name: Name, hook: RouteOptions[Name]): void {
  Object.assign(route, { [name]: [route[name] ?? [], hook].flat() });
}
