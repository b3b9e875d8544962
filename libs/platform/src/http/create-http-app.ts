import cors from '@fastify/cors';
import { type DynamicModule, Logger, type LoggerService } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { translateDatabaseError } from '@ropeline/database';
import { ErrorFilter } from '@ropeline/errors';
import { RATE_LIMIT_HEADERS } from '@ropeline/throttler';
import type { FastifyInstance, FastifyReply, FastifyRequest, RouteOptions } from 'fastify';
import type { Config } from '../config';
import { Metrics } from '../health/metrics';
import { UsageRecorder } from '../limits/usage-recorder';
import { serveApiReference } from '../openapi/api-reference';
import { addBodyParsers } from './body-parsers';
import { answerClientError, endIfStalled, newRequestId } from './client-errors';
import { applyConventions } from './envelope';
import { IdempotentRoutes } from './idempotent-routes';
import { ImportRoutes } from './import-routes';
import { applyKeylessGate } from './keyless-routes';
import { RequestGate } from './request-gate';
import { addHook, REQUEST_FIELDS } from './route';
import { ValidationPipe } from './validation.pipe';

const MAX_BODY_BYTES = 2 ** 20;
/** Long enough for a 500 MB import at 300 KB a second. */
const REQUEST_TIMEOUT_MS = 1_800_000;
const STALL_TIMEOUT_MS = 30_000;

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
    connectionTimeout: STALL_TIMEOUT_MS,
    http: { headersTimeout: STALL_TIMEOUT_MS / 2, connectionsCheckingInterval: 5_000 },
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
  fastify.addHook('onRoute', (route) => {
    const rules = route.config?.rules;
    if (rules?.gate ?? rules?.envelope) meterRoute(route, app.get(UsageRecorder), app.get(Metrics));
    if (rules?.gate) applyKeylessGate(route, app.get(rules.gate));
    if (!rules?.envelope) return;
    applyConventions(route, rules);
    if (route.method === 'POST') app.get(IdempotentRoutes).applyTo(route, rules);
    if (rules.takesFile) app.get(ImportRoutes).applyTo(route);
  });
  if (['debug', 'trace'].includes(config.LOG_LEVEL)) logRequests(fastify);
  await serveApiReference(fastify);
  return app;
}

/** As the reply is sent, and not when it has arrived, so that a request counts even if its client has gone. */
function meterRoute(route: RouteOptions, recorder: UsageRecorder, metrics: Metrics): void {
  const endpoint = `${String(route.method)} ${route.url.replace(/:(\w+)/g, '{$1}')}`;
  const count = metrics.counterFor(endpoint);
  addHook(route, 'onSend', (request, reply, payload, done) => {
    count(reply);
    recorder.record(request, endpoint, reply.statusCode);
    done(null, payload);
  });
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
