import { parse } from '@ropeline/errors';
import { toJsonSchema } from '@ropeline/fields';
import type { FastifyReply, RouteOptions } from 'fastify';
import { z } from 'zod';
import { addHook, type ApiEndpoint } from './route';

const NO_FIELDS = z.strictObject({});

export function statusOf({ creates }: ApiEndpoint, reply: FastifyReply, result: unknown): number {
  return typeof creates === 'function' && creates(result as never) ? 201 : reply.statusCode;
}

export function envelopeOf({ isPage }: ApiEndpoint, result: unknown): Record<string, unknown> {
  return isPage ? { success: true, ...(result as object) } : { success: true, data: result };
}

/** A form sends a filter that was left blank as an empty parameter, which asks for nothing. */
function dropBlanks(query: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(query))
    if (typeof value === 'string' && !value.trim()) query[name] = undefined;
}

/** The API's conventions around a handler: nothing unknown goes in, and its result comes out in the success envelope. */
export function applyConventions(options: RouteOptions, endpoint: ApiEndpoint): void {
  const { takesQuery, takesBody, reply: replySchema } = endpoint;
  options.bodyLimit = endpoint.bodyLimit;
  if (replySchema) options.schema = { response: { '2xx': toJsonSchema(replySchema, 'output') } };
  if (!takesQuery || !takesBody) {
    addHook(options, 'preValidation', (request, _reply, done) => {
      if (!takesQuery && request.url.includes('?')) parse(NO_FIELDS, request.query);
      if (!takesBody && request.body !== undefined) parse(NO_FIELDS, request.body);
      done();
    });
  }
  if (takesQuery && options.method === 'GET') {
    addHook(options, 'preValidation', (request, _reply, done) => {
      dropBlanks(request.query as Record<string, unknown>);
      done();
    });
  }
  // The platform's errors and files do not come this way, being sent as text and streams. An app's own filter's errors do.
  addHook(options, 'preSerialization', (_request, reply, result, done) => {
    if (reply.statusCode >= 300) return done(null, result);
    reply.code(statusOf(endpoint, reply, result));
    if (endpoint.etag) reply.header('etag', `"${(result as { etag: string }).etag}"`);
    done(null, envelopeOf(endpoint, result));
  });
}
