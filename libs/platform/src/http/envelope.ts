import { parse } from '@ropeline/errors';
import type { RouteOptions } from 'fastify';
import { z } from 'zod';
import { addHook, type RouteRules } from './route';

const NO_FIELDS = z.strictObject({});

export function statusOf({ creates }: RouteRules, result: unknown): number {
  return creates === true || creates?.(result as never) ? 201 : 200;
}

export function envelopeOf({ envelope }: RouteRules, result: unknown): Record<string, unknown> {
  return envelope === 'page' ? { success: true, ...(result as object) } : { success: true, data: result };
}

/** The API's conventions around a handler: nothing unknown goes in, and its result comes out in the success envelope. */
export function applyConventions(route: RouteOptions, rules: RouteRules): void {
  const { refusesQuery, refusesBody } = rules;
  route.bodyLimit = rules.bodyLimit;
  if (refusesQuery || refusesBody) {
    addHook(route, 'preValidation', (request, _reply, done) => {
      if (refusesQuery && request.url.includes('?')) parse(NO_FIELDS, request.query);
      if (refusesBody && request.body !== undefined) parse(NO_FIELDS, request.body);
      done();
    });
  }
  // Errors and files do not come this way, being sent as text and streams.
  addHook(route, 'preSerialization', (_request, reply, result, done) => {
    reply.code(statusOf(rules, result));
    done(null, envelopeOf(rules, result));
  });
}
