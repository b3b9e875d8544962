import type { INestApplication } from '@nestjs/common';
import { PATH_METADATA } from '@nestjs/common/constants';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import {
  DocumentBuilder,
  type OpenAPIObject,
  type OperationObject,
  type ParameterObject,
  type RequestBodyObject,
  SwaggerModule,
} from '@nestjs/swagger';
import { toJsonSchema } from '@ropeline/fields';
import type { z } from 'zod';
import type { App } from '../app';
import { decorate, findRoutes } from '../http/find-routes';
import { PlatformModule } from '../platform.module';
import { VERSION } from '../version';
import { describeErrors } from './describe-errors';
import { describeWebhooks } from './describe-webhooks';
import { swaggerDecoratorsFor } from './document-endpoint';
import { RESPONSE_HEADERS } from './response-headers';

const DESCRIPTION = `Leads and waitlists behind API keys and exact, plan-aware rate limits.

Every \`/v1/...\` path also answers at \`/api/v1/...\`. Data belongs to one workspace and one environment, production or
sandbox, which the key decides. An update is partial: an omitted field stays, \`null\` clears it, and \`metadata\` merges by
key. Read-only fields in a body are ignored; unknown fields and query parameters are errors.`;

/** Nest's preview mode finds the routes without starting anything. */
function preview(apps: readonly App[]): Promise<INestApplication> {
  return NestFactory.create(PlatformModule.serving(apps), new FastifyAdapter(), { preview: true, logger: ['error'] });
}

/** The paths that a process with these apps serves, like `/v1/leads/:id`. */
export async function listPaths(apps: readonly App[]): Promise<string[]> {
  const nest = await preview(apps);
  const pathsOf = (target: object) => [Reflect.getMetadata(PATH_METADATA, target) as string | string[]].flat();
  const paths = findRoutes(nest).flatMap(({ controller, handler }) =>
    pathsOf(controller).flatMap((start) =>
      pathsOf(handler).map((end) => `/${start}/${end}`.replace(/\/+(?=\/|$)/g, '')),
    ),
  );
  await nest.close();
  return [...new Set(paths)];
}

/** The OpenAPI document of these apps. */
export async function describeApi(apps: readonly App[]): Promise<OpenAPIObject> {
  const nest = await preview(apps);
  const routes = findRoutes(nest);
  for (const route of routes) decorate(route, ...swaggerDecoratorsFor(route));

  const builder = new DocumentBuilder()
    .setOpenAPIVersion('3.1.0')
    .setTitle('Ropeline')
    .setVersion(VERSION)
    .setDescription(DESCRIPTION)
    .setLicense('MIT', 'https://opensource.org/license/mit')
    .addServer('/', 'This server')
    .addSecurity('bearer', { type: 'http', scheme: 'bearer', description: "A workspace's API key." })
    .addSecurity('apiKey', {
      type: 'apiKey',
      in: 'header',
      name: 'X-Api-Key',
      description: 'The same key, in another header.',
    })
    .addSecurity('operator', { type: 'http', scheme: 'bearer', description: "The operator's token." });
  for (const [tag, description] of new Map(apps.flatMap(({ tags }) => Object.entries(tags))))
    builder.addTag(tag, description);
  builder.addTag('status', "The calling key's plan and limits.");

  const document = SwaggerModule.createDocument(nest, builder.build(), {
    autoTagControllers: false,
    standardSchemaConverter: (schema, { schemaType }) => {
      const { $defs: components, ...json } = toJsonSchema(schema as z.ZodType, schemaType);
      return { schema: json, components };
    },
  });
  await nest.close();
  for (const operation of Object.values(document.paths).flatMap((path) => Object.values(path) as OperationObject[])) {
    markJsonParameters(operation);
    const json = (operation.requestBody as RequestBodyObject | undefined)?.content['application/json'];
    if (json) json.example = routes.find(({ endpoint }) => endpoint?.id === operation.operationId)!.endpoint!.example;
  }

  const { webhooks, schemas: events } = describeWebhooks(apps);
  const schemas = { ...document.components?.schemas, ...describeErrors(), ...events };
  return {
    ...document,
    webhooks,
    components: { ...document.components, schemas, headers: RESPONSE_HEADERS },
  } as OpenAPIObject;
}

/** An object in a query string is sent as JSON, which OpenAPI says with `content` in place of `schema`. */
function markJsonParameters({ parameters = [] }: OperationObject): void {
  for (const parameter of parameters as ParameterObject[]) {
    const { schema } = parameter;
    if (!schema || !('type' in schema) || schema.type !== 'object') continue;
    parameter.content = { 'application/json': { schema, example: {} } };
    delete parameter.schema;
  }
}
