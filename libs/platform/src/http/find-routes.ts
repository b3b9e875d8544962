import { type INestApplicationContext, RequestMethod, type Type } from '@nestjs/common';
import { HTTP_CODE_METADATA, METHOD_METADATA, PIPES_METADATA, ROUTE_ARGS_METADATA } from '@nestjs/common/constants';
import { RouteParamtypes } from '@nestjs/common/enums/route-paramtypes.enum';
import { MetadataScanner, ModulesContainer } from '@nestjs/core';
import { paginationSchema } from '@ropeline/database';
import { StartupError } from '@ropeline/errors';
import { MANIFEST } from '@ropeline/manifest';
import { ACCOUNT } from '@ropeline/plans';
import { rateLimitOf } from '@ropeline/throttler';
import { z } from 'zod';
import { DECLARATION, type Declaration, type EndpointSpec } from './decorators';
import type { ApiEndpoint, Route } from './route';

/** What Nest's parameter decorators record. */
interface Parameter {
  data?: unknown;
  schema?: unknown;
  pipes?: unknown[];
}

/** Every controller's routes. One that would be served with less than the platform's promises stops the start. */
export function findRoutes(nest: INestApplicationContext): Route[] {
  const modules = [...nest.get(ModulesContainer).values()];
  const controllers = modules.flatMap((module) => Array.from(module.controllers.keys()) as Type<object>[]);
  return controllers.flatMap((controller) => {
    const methods = controller.prototype as Record<string, Route['handler']>;
    return new MetadataScanner()
      .getAllMethodNames(methods)
      .filter((name) => Reflect.hasMetadata(METHOD_METADATA, methods[name]!))
      .map((name) => routeOf(controller, name, methods[name]!));
  });
}

/** Applies Nest's method decorators to a route that is already defined. */
export function decorate({ controller, handler }: Route, ...decorators: MethodDecorator[]): void {
  for (const decorator of decorators) decorator(controller.prototype as object, handler.name, { value: handler });
}

function routeOf(controller: Type<object>, name: string, handler: Route['handler']): Route {
  const refuse = (fault: string) => new StartupError(`${controller.name}.${name} ${fault}.`);
  const declaration = Reflect.getMetadata(DECLARATION, handler) as Declaration | undefined;
  if (!declaration) throw refuse('does not say who may call it. Give it @Endpoint, @Requires or @Public');
  const { access, plugin, spec } = declaration;

  const isScope = !['operator', 'any-key', 'anyone', 'public'].includes(access);
  const ofScope = (MANIFEST.scopes as Record<string, string | undefined>)[access];
  if (isScope && !ofScope) throw refuse(`needs the scope ${access}, which no app declares`);
  const { category = ofScope ?? ACCOUNT } = rateLimitOf(controller, handler);
  if (![...MANIFEST.categories, ACCOUNT].includes(category))
    throw refuse(`is in the category ${category}, which no app declares`);

  const verb = Reflect.getMetadata(METHOD_METADATA, handler) as RequestMethod;
  const isPost = verb === RequestMethod.POST || verb === RequestMethod.ALL;
  const isIdempotent = isPost && access !== 'public' && access !== 'anyone' && spec?.idempotency !== 'off';
  if (isIdempotent && (!spec || spec.returns === 'csv'))
    throw refuse(
      "is a POST whose reply cannot be replayed. Give it an @Endpoint that returns JSON, or has idempotency: 'off'",
    );

  const parameters = Object.entries(
    (Reflect.getMetadata(ROUTE_ARGS_METADATA, controller, name) ?? {}) as Record<string, Parameter>,
  );
  const ofType = (type: RouteParamtypes) =>
    parameters.flatMap(([key, each]) => (key.startsWith(`${type}:`) ? each : []));
  const takes = (type: RouteParamtypes) => ofType(type).length > 0;
  // A type alone checks nothing, so a client could send any column, its tenant's id included.
  const isUnchecked = ({ data, schema, pipes = [] }: Parameter) => data === undefined && !schema && pipes.length === 0;
  const hasPipes = [controller, handler].some((target) => Reflect.hasMetadata(PIPES_METADATA, target));
  if (spec && !hasPipes && [...ofType(RouteParamtypes.BODY), ...ofType(RouteParamtypes.QUERY)].some(isUnchecked))
    throw refuse('takes a body or query that nothing checks. Give it a schema: @Body({ schema })');

  const endpoint: ApiEndpoint | undefined = spec && {
    ...spec,
    status:
      (Reflect.getMetadata(HTTP_CODE_METADATA, handler) as number | undefined) ?? (spec.creates === true ? 201 : 200),
    reply: envelopeFor(spec.returns),
    isPage: spec.returns !== 'csv' && 'pageOf' in spec.returns,
    isIdempotent,
    takesQuery: takes(RouteParamtypes.QUERY),
    takesBody: takes(RouteParamtypes.BODY) || spec.upload !== undefined,
    takesId: takes(RouteParamtypes.PARAM),
  };
  return { controller, handler, access, category, plugin, endpoint };
}

function envelopeFor(returns: EndpointSpec['returns']): z.ZodType | undefined {
  if (returns === 'csv') return undefined;
  const content =
    'pageOf' in returns ? { data: z.array(returns.pageOf), pagination: paginationSchema } : { data: returns };
  return z.object({ success: z.literal(true), ...content });
}
