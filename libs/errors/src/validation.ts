import { z } from 'zod';
import { ApiError } from './api-error';
import type { FieldFault } from './detail-parts';
import { faultMessage } from './fault-messages';

z.config({ customError: faultMessage });

/** Keeps a reply small however wrong its request was. */
const MAX_FAULTS = 20;
const MAX_PATH_LENGTH = 200;

export function invalid(path: string, message: string): ApiError {
  return validationError([{ path, message }]);
}

export function validationError(faults: readonly FieldFault[]): ApiError {
  const fields = faults
    .slice(0, MAX_FAULTS)
    .map(({ path, message }) => ({ path: path.slice(0, MAX_PATH_LENGTH), message }));
  const message = fields.map(({ path, message }) => (path ? `${path}: ${message}` : message)).join('; ');
  return new ApiError('VALIDATION_FAILED', message, { details: { fields } });
}

/** The parsed value, or the error that says what is wrong with it. */
export function check<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> | ApiError {
  const result = schema.safeParse(value);
  return result.success ? result.data : validationError(result.error.issues.slice(0, MAX_FAULTS).flatMap(faultsOf));
}

export function parse<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  return unwrap(check(schema, value));
}

export function unwrap<T>(result: T | ApiError): T {
  if (result instanceof ApiError) throw result;
  return result;
}

export function withoutErrors<T>(results: readonly (T | ApiError)[]): T[] {
  return results.filter((result): result is T => !(result instanceof ApiError));
}

function faultsOf(issue: z.core.$ZodIssue): FieldFault[] {
  // Of a union, the one choice that got as far as a field.
  const [inner, other] = issue.code === 'invalid_union' ? issue.errors.filter(([first]) => first?.path.length) : [];
  if (inner && !other) return inner.flatMap((each) => faultsOf({ ...each, path: [...issue.path, ...each.path] }));
  if (issue.code !== 'unrecognized_keys') return [{ path: issue.path.join('.'), message: issue.message }];
  return issue.keys
    .slice(0, MAX_FAULTS)
    .map((key) => ({ path: [...issue.path, key].join('.'), message: 'Unknown field' }));
}
