import { z } from 'zod';

/**
 * A request body with these fields. Any other field of the `resource` is read-only and is dropped, so that what was read
 * can be sent back. A field that neither knows is an error.
 */
export function bodyFor<Shape extends z.ZodRawShape>(resource: z.ZodObject, shape: Shape) {
  const readOnly = Object.keys(resource.shape).filter((field) => !(field in shape));
  return z.preprocess((body) => {
    if (typeof body !== 'object' || body === null || !readOnly.some((field) => field in body)) return body;
    return Object.fromEntries(Object.entries(body).filter(([field]) => !readOnly.includes(field)));
  }, z.strictObject(shape));
}

/** For `satisfies`: a schema for each of an entity's fields but the hidden ones, so that a forgotten field does not compile. */
export type SchemasFor<Entity, Hidden extends keyof Entity = never> = {
  [Field in Exclude<keyof Entity, Hidden>]: z.ZodType<Entity[Field] | null | undefined>;
};

/** A whole number in a query string. */
export function queryInteger(min: number, max: number) {
  return z.coerce.number().int().min(min).max(max);
}
