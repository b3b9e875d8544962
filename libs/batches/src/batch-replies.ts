import { ApiError, check, DETAILS_BY_CODE, errorSchema } from '@ropeline/errors';
import { toJsonSchema } from '@ropeline/fields';
import { z } from 'zod';
import type { Effect, Presenter } from './operation-writer';

export const BATCH_BODY_LIMIT = 10 * 2 ** 20;
const MAX_OPERATIONS = 1_000;

export const ifMatchField = z
  .string()
  .max(255)
  .optional()
  .describe("The record's `ETag`, as a single call's `If-Match`.");

export const operationErrorSchema = errorSchema
  .pick({ code: true, message: true, details: true })
  .meta({ id: 'OperationError', ...DETAILS_BY_CODE });

export interface BatchResult<Data> {
  status: number;
  data?: Data;
  error?: z.infer<typeof operationErrorSchema>;
}

export interface BatchReply<Data> {
  results: BatchResult<Data>[];
}

/** A batch's `operations`. Each is checked on its own, so that a bad one fails alone: it is then an error in the list. */
export function operationsOf<Schema extends z.ZodType>(operation: Schema) {
  const { $defs: _named, ...items } = toJsonSchema(operation, 'input');
  return z
    .array(z.unknown().meta(items))
    .min(1)
    .max(MAX_OPERATIONS)
    .transform((operations) => operations.map((each) => check(operation, each)))
    .describe('Applied in order, each seeing those before it.');
}

export function batchReplyOf(name: string, data: z.ZodType): z.ZodType {
  const result = z.object({
    status: z.int().describe('What a single call would have answered.'),
    data: data.optional(),
    error: operationErrorSchema.optional(),
  });
  return z
    .object({ results: z.array(result.meta({ id: `${name}Result` })).describe('One for each operation, in order.') })
    .meta({ id: name });
}

/** Keeps the `data` of new records, whose ids the client may have no other way to learn. */
function abridge<Data>(result: BatchResult<Data>): BatchResult<Data> {
  return result.status === 200 ? { status: 200 } : result;
}

export function abridgeBatch({ results }: BatchReply<unknown>): BatchReply<unknown> {
  return { results: results.map(abridge) };
}

function failure(error: ApiError): BatchResult<never> {
  return { status: error.kind.status, error: error.toBody('') };
}

/** @param operations With the errors of those that are not valid, which have no outcome. */
export function batchPresenter<Outcome extends { effect: Effect }, Data>(
  operations: unknown[],
  dataOf: (outcome: Outcome) => Data,
): Presenter<Outcome, BatchResult<Data>, BatchReply<Data>> {
  return {
    present: (outcome) =>
      outcome instanceof ApiError
        ? failure(outcome)
        : { status: outcome.effect === 'created' ? 201 : 200, data: dataOf(outcome) },
    abridge,
    reply(results) {
      let next = 0;
      return { results: operations.map((each) => (each instanceof ApiError ? failure(each) : results[next++]!)) };
    },
  };
}
