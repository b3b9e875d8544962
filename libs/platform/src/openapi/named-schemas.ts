import { toJsonSchema } from '@ropeline/fields';
import { z } from 'zod';

export function referenceTo(name: string): { $ref: string } {
  return { $ref: `#/components/schemas/${name}` };
}

/** For the document's components: each schema with an `id` among these, or inside them. */
export function namedSchemas(schemas: z.ZodType[]): object {
  const { $defs = {} } = toJsonSchema(z.union(schemas), 'output');
  return JSON.parse(JSON.stringify($defs).replaceAll('"#/$defs/', '"#/components/schemas/')) as object;
}
