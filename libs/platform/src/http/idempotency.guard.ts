import { hash } from 'node:crypto';
import { type CanActivate, type ExecutionContext, Injectable, Logger } from '@nestjs/common';
import { translateDatabaseError } from '@ropeline/database';
import { ApiError } from '@ropeline/errors';
import { Attempt, Idempotency, type StoredReply } from '@ropeline/idempotency';
import type { FastifyReply, FastifyRequest, RouteOptions } from 'fastify';
import { envelopeOf, statusOf } from './envelope';
import { addHook, type ApiEndpoint } from './route';

const JSON_TYPE = 'application/json; charset=utf-8';
/** A reply is stored whole up to this size plus so many times its request's. */
const [WHOLE_REPLY_BYTES, TIMES_THE_REQUEST] = [2 ** 20, 4];

/** Gives a POST its `Idempotency-Key`. It is the route's last guard, so a replay has passed all the others. */
@Injectable()
export class IdempotencyGuard implements CanActivate {
  constructor(private readonly idempotency: Idempotency) {}

  canActivate(host: ExecutionContext): true | Promise<boolean> {
    const [request, reply] = host.getArgs<[FastifyRequest, FastifyReply]>();
    const header = request.headers['idempotency-key'];
    return typeof header !== 'string' || request.method !== 'POST' || this.begin(request, reply, header);
  }

  /** Stores each reply that its write has not, before it is sent. */
  applyTo(options: RouteOptions): void {
    addHook(options, 'onSend', (request, reply, payload, done) => {
      const { attempt } = request;
      if (!attempt) return done(null, payload);
      const end = (body: unknown) => {
        this.idempotency.end(attempt);
        done(null, body);
      };
      const sent = { status: reply.statusCode, body: (payload ?? '') as string };
      const isWritten = attempt.written?.status === sent.status && attempt.written.body === sent.body;
      if (attempt.parts.wereComplete) end(asReplay(reply, sent));
      else if (!request.isFirstAttempt || isWritten || attempt.parts.exist) end(payload);
      else if (sent.status < 400 || attempt.hasCommitted) void this.recordDone(attempt, sent).then(end);
      else if (sent.status < 500 && sent.status !== 429) void this.recordRefusal(attempt, sent, reply).then(end);
      else end(payload);
    });
  }

  private async begin(request: FastifyRequest, reply: FastifyReply, header: string): Promise<boolean> {
    const { context, rawBody = Buffer.alloc(0) } = request;
    const endpoint = request.routeOptions.config.route!.endpoint!;
    const content = typeof rawBody === 'string' ? rawBody : hash('sha256', rawBody);
    const attempt = (request.attempt = new Attempt({
      header,
      tenantId: context!.tenantId ?? null,
      fingerprint: hash('sha256', `${request.url} ${content}`, 'base64url'),
      onlyFor: endpoint.revealsSecret ? request.secret : undefined,
    }));
    const replay = await this.idempotency.begin(attempt, endpoint.idempotency !== 'atomic');
    if (replay) {
      await reply.send(asReplay(reply, replay));
      return false;
    }
    request.isFirstAttempt = true;
    const room = WHOLE_REPLY_BYTES + TIMES_THE_REQUEST * rawBody.length;
    attempt.parts.room = room;
    const replyToStore = (result: unknown) => {
      const whole = (attempt.written = replyTo(endpoint, reply, result));
      return whole && whole.body.length > room && endpoint.abridge
        ? replyTo(endpoint, reply, endpoint.abridge(result as never))
        : whole;
    };
    context!.commitWith.push(this.idempotency.commitHook(attempt, replyToStore));
    return true;
  }

  /** The work is done, so the client is told that even if it cannot be recorded. */
  private async recordDone(attempt: Attempt, sent: StoredReply): Promise<string> {
    await this.idempotency
      .recordDone(attempt, sent)
      .catch((error: Error) => new Logger('Idempotency').warn(`Cannot record a reply: ${error.message}`));
    return sent.body;
  }

  private async recordRefusal(attempt: Attempt, sent: StoredReply, reply: FastifyReply): Promise<string> {
    try {
      const replay = await this.idempotency.recordRefusal(attempt, sent);
      return replay ? asReplay(reply, replay) : sent.body;
    } catch (thrown) {
      // It is too late for the filter.
      const error = thrown instanceof ApiError ? thrown : translateDatabaseError(thrown);
      if (!error) return sent.body;
      reply.code(error.kind.status).removeHeader('x-should-retry');
      return JSON.stringify(error.toBody(reply.request.id));
    }
  }
}

/** Gives nothing for a write whose result is not yet the reply. */
function replyTo(endpoint: ApiEndpoint, reply: FastifyReply, result: unknown): StoredReply | undefined {
  if (result === undefined) return undefined;
  try {
    return {
      status: statusOf(endpoint, reply, result),
      body: reply.serializeInput(envelopeOf(endpoint, result), '2xx') as string,
    };
  } catch {
    return undefined;
  }
}

function asReplay(reply: FastifyReply, { status, body }: StoredReply): string {
  reply.code(status).type(JSON_TYPE).header('idempotent-replayed', 'true').removeHeader('x-should-retry');
  // Clients retry these by habit, and a stored one cannot change.
  if (status === 409 || status === 429 || status >= 500) reply.header('x-should-retry', 'false');
  return body;
}
