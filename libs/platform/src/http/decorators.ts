import { createParamDecorator, Param, SetMetadata, type Type } from '@nestjs/common';
import type { Access } from '@ropeline/auth';
import type { ErrorCode } from '@ropeline/errors';
import { text } from '@ropeline/fields';
import type { FastifyRequest } from 'fastify';
import type { z } from 'zod';
import type { Route, RoutePlugin } from './route';

export interface EndpointSpec {
  /** The operation's id, which is also its place in the SDKs: `leads.create`. */
  id: string;
  summary: string;
  description?: string;
  access: Access;
  /** The reply's `data`. Fields that it does not name are never sent. */
  returns: z.ZodType | { pageOf: z.ZodType } | 'csv';
  /** A body that succeeds, with which the API reference fills in its form. */
  example?: object;
  /** Whether the reply is a 201 and not a 200: always, or as the handler's result tells. */
  creates?: true | ((result: never) => boolean);
  /**
   * Of a POST, which by default keeps its `Idempotency-Key` whatever its handler does. `atomic` promises that the handler
   * makes one write with its context, and so spares a lock. `off` ignores the header.
   */
  idempotency?: 'atomic' | 'off';
  /** A shorter result to store for replays, where the reply is far larger than its request. */
  abridge?: (result: never) => unknown;
  /** Sends the result's `etag` as a header. `checked` also documents `If-Match`, which the handler gets from `@IfMatch()`. */
  etag?: 'given' | 'checked';
  /** Keeps a replay of the reply for the key that first asked. */
  revealsSecret?: boolean;
  /** For a body that is a file, and not JSON. */
  upload?: { types: string[]; plugin: Type<RoutePlugin>; errors: ErrorCode[] };
  /** In bytes. Default: 1 MB. A workspace's requests to the routes that set one are read two at a time. */
  bodyLimit?: number;
  /** Beyond those that every route of its kind can give. */
  errors?: ErrorCode[];
}

/** What each of these decorators leaves on its handler. A route with none stops the start. */
export interface Declaration extends Pick<Route, 'access' | 'plugin'> {
  spec?: EndpointSpec;
}

export const DECLARATION = Symbol('Declaration');

function declare(declaration: Declaration): MethodDecorator {
  return SetMetadata(DECLARATION, declaration);
}

/** Declares a route's access, limits, reply and OpenAPI entry in one place, so that they cannot disagree. */
export function Endpoint(spec: EndpointSpec): MethodDecorator {
  return declare({ access: spec.access, plugin: spec.upload?.plugin, spec });
}

/** For a route outside the API's document, which shapes its own reply. `anyone` is limited like the rest, and never refused. */
export function Requires(access: Access | 'anyone'): MethodDecorator {
  return declare({ access });
}

/** Opens a route to everyone, outside the limits. */
export function Public(): MethodDecorator {
  return declare({ access: 'public' });
}

/** For a route that browsers use without a key. The plugin takes the place of the gate and of CORS. */
export function Keyless(plugin: Type<RoutePlugin>): MethodDecorator {
  return declare({ access: 'public', plugin });
}

/** For the `PUT` twin of a `PATCH` route. */
export function putAlias(update: EndpointSpec): EndpointSpec {
  return { ...update, id: update.id.replace(/update$/, 'put'), description: 'The same partial update as `PATCH`.' };
}

/** The request's `RequestContext`. */
export const Context = createParamDecorator((_, host) => host.getArgByIndex<FastifyRequest>(0).context);

/** The request's `If-Match`, to check with `matching`. */
export const IfMatch = createParamDecorator((_, host) => host.getArgByIndex<FastifyRequest>(0).headers['if-match']);

/** As `@Param`, but refuses text that PostgreSQL cannot take. */
export function PathParam(name: string): ParameterDecorator {
  return Param(name, { schema: text(1_000) });
}
