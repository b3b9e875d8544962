import { readFileSync } from 'node:fs';

export interface JsonSchema {
  $ref?: string;
  type?: string | string[];
  const?: unknown;
  enum?: unknown[];
  examples?: unknown[];
  /** What `examples` becomes in a request body. */
  example?: unknown;
  anyOf?: JsonSchema[];
  oneOf?: JsonSchema[];
  properties?: Record<string, JsonSchema>;
  required?: string[];
  items?: JsonSchema;
  prefixItems?: JsonSchema[];
  minItems?: number;
  format?: string;
  pattern?: string;
  minLength?: number;
  maxLength?: number;
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  exclusiveMaximum?: number;
  multipleOf?: number;
}

type Content = Partial<Record<string, { schema: JsonSchema; example?: object }>>;

interface DocumentedOperation {
  operationId: string;
  'x-access': string;
  'x-category'?: string;
  parameters: { name: string; in: string; required?: boolean; schema?: JsonSchema }[];
  requestBody?: { content: Content };
  responses: Record<string, { content: Content }>;
}

export interface Operation extends DocumentedOperation {
  id: string;
  method: 'get' | 'post' | 'put' | 'patch' | 'delete';
  path: string;
  /** A scope, `any-key` or `operator`. */
  access: string;
  takesIdempotencyKey: boolean;
}

/** Tests learn the API from this, so that they cover an app as soon as `npm run generate` has run. */
export const OPENAPI = JSON.parse(readFileSync('libs/platform/src/openapi/generated/openapi.json', 'utf8')) as {
  paths: Record<string, Record<string, DocumentedOperation>>;
  webhooks: Record<string, unknown>;
  components: { schemas: Record<string, JsonSchema> };
};

export const OPERATIONS: Operation[] = Object.entries(OPENAPI.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({
    ...operation,
    id: operation.operationId,
    method: method as Operation['method'],
    path,
    access: operation['x-access'],
    takesIdempotencyKey: operation.parameters.some(({ name }) => name === 'Idempotency-Key'),
  })),
);

export const SCOPES = resolved(OPENAPI.components.schemas.Key!.properties!.scopes!.items!).enum as string[];

/** Those that a plan's policies can cover. */
export const PLAN_CATEGORIES = [...new Set(OPERATIONS.flatMap((operation) => operation['x-category'] ?? []))].filter(
  (category) => category !== 'account',
);

export function resolved(schema: JsonSchema): JsonSchema {
  return schema.$ref ? resolved(OPENAPI.components.schemas[schema.$ref.split('/').at(-1)!]!) : schema;
}
