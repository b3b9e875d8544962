import type { Type } from '@nestjs/common';
import type { Access, Principal, RequestContext, SignIn } from '@ropeline/auth';
import type { Attempt } from '@ropeline/idempotency';
import type { Caller, Decision } from '@ropeline/throttler';
import type { FastifyRequest, RouteOptions } from 'fastify';
import type { z } from 'zod';
import type { EndpointSpec } from './decorators';

/** A controller's method, with all that its decorators say. */
export interface Route {
  controller: Type<object>;
  handler: (...args: never[]) => unknown;
  access: Access | 'anyone' | 'public';
  category: string;
  plugin?: Type<RoutePlugin>;
  /** Absent where the handler shapes its own reply. */
  endpoint?: ApiEndpoint;
}

export interface ApiEndpoint extends EndpointSpec {
  status: number;
  /** The success envelope. Absent for a file. */
  reply: z.ZodType | undefined;
  isPage: boolean;
  isIdempotent: boolean;
  takesQuery: boolean;
  takesBody: boolean;
  takesId: boolean;
}

/** A provider that adds its own steps to a route. */
export interface RoutePlugin {
  applyTo(options: RouteOptions): void;
  /** Reads a body that is not JSON. */
  readBody(request: FastifyRequest): Promise<unknown>;
}

declare module 'fastify' {
  interface FastifyContextConfig {
    route?: Route;
    /** For a route that is added to Fastify itself, and open to everyone. */
    isPublic?: true;
  }

  interface FastifyRequest {
    /** The key, token or sign-in that the request came with, valid or not. */
    secret: string | undefined;
    /** The dashboard's session, even where it opens no workspace. */
    signIn: SignIn | undefined;
    context: RequestContext<Principal> | undefined;
    /** Whose limits it is charged to, if not its address's. */
    caller: Caller | undefined;
    /** What it was counted as, and how that went. */
    category: string | undefined;
    decision: Decision | undefined;
    /** The body, or the SHA-256 of one that is too large to keep, in base64url. */
    rawBody: Buffer | string | undefined;
    attempt: Attempt | undefined;
    /** Whether the attempt found no reply to replay. */
    isFirstAttempt: boolean | undefined;
  }
}

export const REQUEST_FIELDS = [
  'secret',
  'signIn',
  'context',
  'caller',
  'category',
  'decision',
  'rawBody',
  'attempt',
  'isFirstAttempt',
] as const;

/** `/v1/leads/:id` as `/v1/leads/{id}`. */
export function documentedPath(url: string): string {
  return url.replace(/:(\w+)/g, '{$1}');
}

type HookName = 'preParsing' | 'preValidation' | 'preSerialization' | 'onSend';

/** Adds a hook to one route, after those it has. */
export function addHook<Name extends HookName>(options: RouteOptions, name: Name, hook: RouteOptions[Name]): void {
  Object.assign(options, { [name]: [options[name] ?? [], hook].flat() });
}
