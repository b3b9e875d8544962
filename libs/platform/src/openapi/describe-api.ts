import type { Type } from '@nestjs/common';
import { ModulesContainer, NestFactory } from '@nestjs/core';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import {
  DocumentBuilder,
  type OpenAPIObject,
  type OperationObject,
  type ParameterObject,
  SwaggerModule,
} from '@nestjs/swagger';
import { errorSchema } from '@ropeline/errors';
import { toJsonSchema } from '@ropeline/fields';
import type { z } from 'zod';
import type { App } from '../app';
import { PlatformModule } from '../platform.module';
import { VERSION } from '../version';
import { documentEndpoints } from './document-endpoint';
import { RESPONSE_HEADERS } from './response-headers';

const DESCRIPTION = `Leads and waitlists behind API keys and exact, plan-aware rate limits.

Every \`/v1/...\` path also answers at \`/api/v1/...\`. Data belongs to one workspace and one environment, production or
sandbox, which the key decides. An update is partial: an omitted field stays, \`null\` clears it, and \`metadata\` merges by
key. Read-only fields in a body are ignored; unknown fields and query parameters are errors.`;

/** The OpenAPI document of these apps. Nest's preview mode finds the routes without starting anything. */
export async function describeApi(apps: readonly App[]): Promise<OpenAPIObject> {
  const nest = await NestFactory.create(PlatformModule.serving(apps), new FastifyAdapter(), {
    preview: true,
    logger: ['error'],
  });
  for (const { controllers } of nest.get(ModulesContainer).values())
    for (const { metatype } of controllers.values()) documentEndpoints(metatype as Type<object>);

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
  for (const [tag, description] of apps.flatMap(({ tags }) => Object.entries(tags))) builder.addTag(tag, description);
  builder.addTag('status', "The calling key's plan and limits.");

  const document = SwaggerModule.createDocument(nest, builder.build(), {
    autoTagControllers: false,
    standardSchemaConverter: (schema, { schemaType }) => {
      const { $defs: components, ...json } = toJsonSchema(schema as z.ZodType, schemaType);
      return { schema: json, components };
    },
  });
  await nest.close();
  markJsonParameters(document);

  const schemas = { ...document.components?.schemas, ...toJsonSchema(errorSchema, 'output').$defs };
  return { ...document, components: { ...document.components, schemas, headers: RESPONSE_HEADERS } } as OpenAPIObject;
}

/** An object in a query string is sent as JSON, which OpenAPI says with `content` in place of `schema`. */
function markJsonParameters({ paths }: OpenAPIObject): void {
  const operations = Object.values(paths).flatMap((path) => Object.values(path) as OperationObject[]);
  for (const parameter of operations.flatMap(({ parameters = [] }) => parameters as ParameterObject[])) {
    const { schema } = parameter;
    if (!schema || !('type' in schema) || schema.type !== 'object') continue;
    parameter.content = { 'application/json': { schema } };
    delete parameter.schema;
  }
}
