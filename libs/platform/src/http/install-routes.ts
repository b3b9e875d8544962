import { HttpCode, type INestApplication, UseGuards } from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import { StartupError } from '@ropeline/errors';
import type { FastifyInstance, RouteOptions } from 'fastify';
import { Metrics } from '../health/metrics';
import { UsageRecorder } from '../limits/usage-recorder';
import { applyConventions } from './envelope';
import { FairRoutes } from './fair-routes';
import { decorate, findRoutes } from './find-routes';
import { IdempotencyGuard } from './idempotency.guard';
import { addHook, documentedPath } from './route';

/** Gives each route the steps that its declaration asks for. Call it before Nest hands the routes to Fastify. */
export function installRoutes(nest: INestApplication, fastify: FastifyInstance): void {
  const idempotency = nest.get(IdempotencyGuard);
  for (const route of findRoutes(nest)) {
    const isKeyless = route.access === 'public' && route.plugin !== undefined;
    decorate(route, RouteConfig({ route, ...(isKeyless && { cors: false }) }));
    if (route.endpoint) decorate(route, HttpCode(route.endpoint.status));
    if (route.endpoint?.isIdempotent) decorate(route, UseGuards(idempotency));
  }

  fastify.addHook('onRoute', (options) => {
    const { route, isPublic } = options.config ?? {};
    if (isPublic) return;
    if (!route) throw new StartupError(`${options.url} is added to Fastify itself, so its config needs isPublic.`);
    if (route.access !== 'public' || route.plugin) {
      meter(options, nest.get(UsageRecorder), nest.get(Metrics));
      nest.get(FairRoutes).applyTo(options, route);
    }
    if (route.endpoint) applyConventions(options, route.endpoint);
    if (route.endpoint?.isIdempotent) idempotency.applyTo(options);
    if (route.plugin) nest.get(route.plugin).applyTo(options);
  });
}

/** As the reply is sent, and not when it has arrived, so that a request counts even if its client has gone. */
function meter(options: RouteOptions, recorder: UsageRecorder, metrics: Metrics): void {
  const endpoint = `${String(options.method)} ${documentedPath(options.url)}`;
  const count = metrics.counterFor(endpoint);
  addHook(options, 'onSend', (request, reply, payload, done) => {
    count(reply);
    recorder.record(request, endpoint, reply.statusCode);
    done(null, payload);
  });
}
