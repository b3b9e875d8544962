import type { Type } from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import type { ErrorBody } from '@ropeline/errors';
import type { FastifyReply, FastifyRequest, RouteOptions } from 'fastify';
import { addHook, type RouteRules } from './route';

const MAX_FORM_BYTES = 64 * 1024;

/** Takes the place of the key check and of CORS, for routes that browsers use without a key. */
export interface KeylessGate {
  /** Runs before the body is read, and rejects to refuse the request. */
  admit(request: FastifyRequest, reply: FastifyReply): Promise<void>;
  /** The page to show for an error, or nothing to send it as JSON. */
  errorPage(reply: FastifyReply, error: ErrorBody): string | undefined;
}

export function Keyless(gate: Type<KeylessGate>): MethodDecorator {
  return RouteConfig({ cors: false, rules: { access: 'public', gate } satisfies RouteRules });
}

export function applyKeylessGate(route: RouteOptions, gate: KeylessGate): void {
  route.bodyLimit = MAX_FORM_BYTES;
  addHook(route, 'preParsing', (request, reply, payload, done) => {
    gate.admit(request, reply).then(() => done(null, payload), done);
  });
  addHook(route, 'onSend', (_request, reply, payload, done) => {
    const isError = reply.statusCode >= 400 && String(reply.getHeader('content-type')).includes('json');
    done(null, (isError && gate.errorPage(reply, JSON.parse(payload as string) as ErrorBody)) || payload);
  });
}
