import { hash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { SpooledFile } from '@ropeline/csv';
import { translateDatabaseError } from '@ropeline/database';
import { ApiError, ERROR_CODES } from '@ropeline/errors';
import { Attempt, Idempotency, type StoredReply } from '@ropeline/idempotency';
import type { FastifyReply, FastifyRequest, RouteOptions } from 'fastify';
import { envelopeOf, statusOf } from './envelope';
import { addHook, type RouteRules } from './route';

const JSON_TYPE = 'application/json; charset=utf-8';

/** Gives a POST route its `Idempotency-Key`. Its service has only to pass the request's riders to its write. */
@Injectable()
export class IdempotentRoutes {
  constructor(private readonly idempotency: Idempotency) {}

  applyTo(route: RouteOptions, rules: RouteRules): void {
    addHook(route, 'preHandler', (request, reply, done) => {
      const header = request.headers['idempotency-key'];
      if (typeof header !== 'string') return done();
      this.begin(request, reply, rules, header).then(
        (replay) => (replay ? reply.send(asReplay(reply, replay)) : done()),
        done,
      );
    });

    addHook(route, 'onSend', (request, reply, payload, done) => {
      const { attempt } = request;
      if (!attempt) return done(null, payload);
      const end = (body: unknown) => {
        this.idempotency.end(attempt);
        done(null, body);
      };
      const { statusCode: status } = reply;
      const isRefusal = request.riders && status >= 400 && status < 500 && status !== 429;
      if (!isRefusal) return end(payload);
      this.idempotency.recordRefusal(attempt, { status, body: payload as string }).then(
        (replay) => end(replay ? asReplay(reply, replay) : payload),
        (error: unknown) => end(asError(reply, error) ?? payload),
      );
    });
  }

  private async begin(
    request: FastifyRequest,
    reply: FastifyReply,
    rules: RouteRules,
    header: string,
  ): Promise<StoredReply | undefined> {
    const content = request.body instanceof SpooledFile ? request.body.digest : hash('sha256', request.rawBody ?? '');
    const attempt = (request.attempt = new Attempt({
      header,
      tenantId: request.caller?.tenantId ?? null,
      fingerprint: hash('sha256', `${request.url} ${content}`, 'base64url'),
      onlyFor: rules.revealsSecret ? request.secret : undefined,
    }));
    const replay = await this.idempotency.begin(attempt);
    if (replay) return replay;

    const replyTo = (result: unknown) => ({
      status: statusOf(rules, result),
      body: reply.serializeInput(envelopeOf(rules, result), '2xx') as string,
    });
    request.riders = [this.idempotency.riderFor(attempt, replyTo)];
    request.caller &&= { ...request.caller, riders: request.riders };
    return undefined;
  }
}

function asReplay(reply: FastifyReply, { status, body }: StoredReply): string {
  reply.code(status).type(JSON_TYPE).header('idempotent-replayed', 'true').removeHeader('x-should-retry');
  // The only 409 that is stored.
  if (status === ERROR_CODES.DUPLICATE_LEAD.status) reply.header('x-should-retry', 'false');
  return body;
}

/** It is too late for the filter. */
function asError(reply: FastifyReply, thrown: unknown): string | undefined {
  const error = thrown instanceof ApiError ? thrown : translateDatabaseError(thrown);
  if (!error) return undefined;
  reply.code(error.kind.status).removeHeader('x-should-retry');
  return JSON.stringify(error.toBody(reply.request.id));
}
