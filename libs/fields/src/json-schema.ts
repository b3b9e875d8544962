import { z } from 'zod';

export type JsonSchema = z.core.JSONSchema.JSONSchema;

/** The JSON Schema of what a zod schema takes or gives, for the OpenAPI document and the serializer. */
export function toJsonSchema(schema: z.ZodType, io: 'input' | 'output'): JsonSchema {
  // Dates and custom checks have no JSON Schema of their own; ours state theirs with `.meta()`.
  const { $schema: _dialect, ...json } = z.toJSONSchema(schema, { io, unrepresentable: 'any', override: simplify });
  return json;
}

function simplify({ jsonSchema }: { jsonSchema: JsonSchema }): void {
  if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;

  // For `anyOf` the serializer runs a validator on every value, and for a list of types it does not.
  const [value, other, ...rest] = jsonSchema.anyOf ?? [];
  if (typeof value?.type !== 'string' || value.enum || other?.type !== 'null' || rest.length > 0) return;
  delete jsonSchema.anyOf;
  Object.assign(jsonSchema, { ...value, ...jsonSchema, type: [value.type, 'null'] });
}
