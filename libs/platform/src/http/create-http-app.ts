import cors from '@fastify/cors';
import { type DynamicModule, Logger, type LoggerService } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { translateDatabaseError } from '@ropeline/database';
import { ErrorFilter } from '@ropeline/errors';
import { RATE_LIMIT_HEADERS } from '@ropeline/throttler';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Config } from '../config';
import { FailureRecorder } from '../limits/failure-recorder';
import { serveApiReference } from '../openapi/api-reference';
import { addBodyParsers } from './body-parsers';
import { answerClientError, endIfStalled, newRequestId } from './client-errors';
import { installRoutes } from './install-routes';
import { lingerOnClose } from './lingering-close';
import { RequestGate } from './request-gate';
import { REQUEST_FIELDS } from './route';
import { ValidationPipe } from './validation.pipe';

const MAX_BODY_BYTES = 2 ** 20;
/** Long enough for a 500 MB import at 300 KB a second. */
const REQUEST_TIMEOUT_MS = 1_800_000;
const STALL_TIMEOUT_MS = 30_000;

/** A request goes one way: request id, middleware, CORS, gate, body, guards, controller, envelope; and any failure to the filter. */
export async function createHttpApp(
  root: DynamicModule,
  config: Config,
  logger: LoggerService,
): Promise<NestFastifyApplication> {
  const adapter = new FastifyAdapter({
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: REQUEST_TIMEOUT_MS,
    connectionTimeout: STALL_TIMEOUT_MS,
    http: { headersTimeout: STALL_TIMEOUT_MS / 2, connectionsCheckingInterval: 5_000 },
    trustProxy: config.ROPELINE_TRUST_PROXY.length > 0 && config.ROPELINE_TRUST_PROXY,
    routerOptions: { ignoreTrailingSlash: true, maxParamLength: 1_000 },
    // While stopping, a request on a connection that is still open is served.
    return503OnClosing: false,
    genReqId: newRequestId,
    rewriteUrl: ({ url = '/' }) => (url.startsWith('/api/v1/') ? url.slice('/api'.length) : url),
    clientErrorHandler: answerClientError,
    // A path that cannot be decoded, or is too long to route, goes round again as an unknown one, and so is counted.
    frameworkErrors: (_error: unknown, request: FastifyRequest, reply: FastifyReply) => {
      request.raw.url = '/(malformed-path)';
      request.server.routing(request.raw, reply.raw);
    },
  });
  const fastify: FastifyInstance = adapter.getInstance();
  fastify.server.on('connection', lingerOnClose);
  for (const field of REQUEST_FIELDS) fastify.decorateRequest(field, undefined);
  const isHttps = config.ROPELINE_PUBLIC_URL?.startsWith('https:');
  fastify.addHook('onRequest', (request, reply, done) => {
    reply
      .header('x-request-id', request.id)
      .header('x-content-type-options', 'nosniff')
      .header('cache-control', 'no-store');
    if (isHttps) reply.header('strict-transport-security', 'max-age=15552000');
    reply.raw.on('timeout', endIfStalled);
    done();
  });

  const app = await NestFactory.create<NestFastifyApplication>(root, adapter, {
    logger,
    bodyParser: false,
    abortOnError: false,
  });
  const gate = app.get(RequestGate);
  const failures = app.get(FailureRecorder);
  const filter = new ErrorFilter(translateDatabaseError, (request, error) => failures.record(request, error));
  app.useGlobalFilters(filter).useGlobalPipes(new ValidationPipe());
  // Any origin may call, because no ambient credential goes with a request. A preflight ends here, uncounted.
  await fastify.register(cors, {
    methods: 'GET, POST, PUT, PATCH, DELETE',
    exposedHeaders: [...RATE_LIMIT_HEADERS, 'ETag', 'X-Request-Id', 'X-Should-Retry', 'Idempotent-Replayed'].join(', '),
    strictPreflight: false,
    maxAge: 7_200,
  });
  fastify.addHook('onRequest', (request, reply, done) => {
    gate.admit(request, reply).then(
      () => done(),
      (error: unknown) => filter.send(reply, error),
    );
  });
  addBodyParsers(app, fastify);
  installRoutes(app, fastify);
  if (['debug', 'trace'].includes(config.LOG_LEVEL)) logRequests(fastify);
  await serveApiReference(fastify, config.ROPELINE_PUBLIC_URL);
  return app;
}

/** By route and not by URL, which may hold an email address. */
function logRequests(fastify: FastifyInstance): void {
  const logger = new Logger('Request');
  fastify.addHook('onResponse', ({ id, method, routeOptions, context }, { statusCode, elapsedTime }, done) => {
    logger.debug({
      request_id: id,
      method,
      route: routeOptions.url,
      status: statusCode,
      ms: elapsedTime,
      key_id: context?.principal.type === 'key' ? context.principal.id : undefined,
    });
    done();
  });
}
