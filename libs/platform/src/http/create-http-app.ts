import cors from '@fastify/cors';
import { type DynamicModule, Logger, type LoggerService } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { translateDatabaseError } from '@ropeline/database';
import { ErrorFilter, parse } from '@ropeline/errors';
import { RATE_LIMIT_HEADERS } from '@ropeline/throttler';
import type { FastifyInstance, FastifyReply, FastifyRequest, RouteOptions } from 'fastify';
import { z } from 'zod';
import type { Config } from '../config';
import { serveApiReference } from '../openapi/api-reference';
import { addBodyParsers } from './body-parsers';
import { answerClientError, newRequestId } from './client-errors';
import { RequestGate } from './request-gate';
import { ValidationPipe } from './validation.pipe';

const MAX_BODY_BYTES = 2 ** 20;
const REQUEST_TIMEOUT_MS = 300_000;
const NO_FIELDS = z.strictObject({});

/** A request goes one way: request id, CORS, gate, body, validation, controller, envelope; and any failure to the filter. */
export async function createHttpApp(
  root: DynamicModule,
  config: Config,
  logger: LoggerService,
): Promise<NestFastifyApplication> {
  const filter = new ErrorFilter(translateDatabaseError);
  const adapter = new FastifyAdapter({
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: REQUEST_TIMEOUT_MS,
    trustProxy: config.ROPELINE_TRUST_PROXY.length > 0 && config.ROPELINE_TRUST_PROXY,
    routerOptions: { ignoreTrailingSlash: true, maxParamLength: 1_000 },
    // While stopping, a request on a connection that is still open is served.
    return503OnClosing: false,
    skipMiddie: true,
    genReqId: newRequestId,
    rewriteUrl: ({ url = '/' }) => (url.startsWith('/api/v1/') ? url.slice('/api'.length) : url),
    clientErrorHandler: answerClientError,
    // A path that cannot be decoded, or is too long to route, goes round again as an unknown one, and so is counted.
    frameworkErrors: (_error: unknown, request: FastifyRequest, reply: FastifyReply) => {
      request.raw.url = '/(malformed-path)';
      request.server.routing(request.raw, reply.raw);
    },
  });
  const app = await NestFactory.create<NestFastifyApplication>(root, adapter, {
    logger,
    bodyParser: false,
    abortOnError: false,
  });
  const gate = app.get(RequestGate);
  app.useGlobalFilters(filter).useGlobalPipes(new ValidationPipe());

  const fastify: FastifyInstance = adapter.getInstance();
  fastify.decorateRequest('caller', undefined);
  fastify.addHook('onRequest', (request, reply, done) => {
    reply.header('x-request-id', request.id);
    done();
  });
  // Any origin may call, because no ambient credential goes with a request. A preflight ends here, uncounted.
  await fastify.register(cors, {
    methods: 'GET, POST, PUT, PATCH, DELETE',
    exposedHeaders: [...RATE_LIMIT_HEADERS, 'X-Request-Id', 'X-Should-Retry', 'Idempotent-Replayed'].join(', '),
    strictPreflight: false,
    maxAge: 7_200,
  });
  fastify.addHook('onRequest', (request, reply, done) => {
    gate.admit(request, reply).then(
      () => done(),
      (error: unknown) => filter.send(reply, error),
    );
  });
  addBodyParsers(fastify);
  fastify.addHook('onRoute', applyRouteRules);
  if (['debug', 'trace'].includes(config.LOG_LEVEL)) logRequests(fastify);
  await serveApiReference(fastify);
  return app;
}

function applyRouteRules(route: RouteOptions): void {
  const { envelope, creates, bodyLimit, refusesQuery, refusesBody } = route.config?.rules ?? {};
  if (!envelope) return;

  route.bodyLimit = bodyLimit;
  route.preValidation = (request, _reply, done) => {
    if (refusesQuery && request.url.includes('?')) parse(NO_FIELDS, request.query);
    if (refusesBody && request.body !== undefined) parse(NO_FIELDS, request.body);
    done();
  };
  // Errors do not come this way: the filter sends them as text.
  route.preSerialization = (_request, reply, result, done) => {
    if (typeof creates === 'function' && creates(result as never)) reply.code(201);
    done(null, envelope === 'page' ? { success: true, ...(result as object) } : { success: true, data: result });
  };
}

/** By route and not by URL, which may hold an email address. */
function logRequests(fastify: FastifyInstance): void {
  const logger = new Logger('Request');
  fastify.addHook('onResponse', ({ id, method, routeOptions, caller }, { statusCode, elapsedTime }, done) => {
    logger.debug({
      request_id: id,
      method,
      route: routeOptions.url,
      status: statusCode,
      ms: elapsedTime,
      key_id: caller?.keyId,
    });
    done();
  });
}
