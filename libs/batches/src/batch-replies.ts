import { ApiError, check, errorSchema } from '@ropeline/errors';
import { toJsonSchema } from '@ropeline/fields';
import { z } from 'zod';
import type { Effect } from './operation-writer';

export const BATCH_BODY_LIMIT = 10 * 2 ** 20;
const MAX_OPERATIONS = 1_000;

const operationErrorSchema = errorSchema
  .pick({ code: true, message: true, details: true })
  .meta({ id: 'OperationError' });

export interface BatchResult<Data> {
  status: number;
  data?: Data;
  error?: z.infer<typeof operationErrorSchema>;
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
export function abridgeBatch({ results }: { results: BatchResult<unknown>[] }): { results: BatchResult<unknown>[] } {
  return { results: results.map((result) => (result.status === 200 ? { status: 200 } : result)) };
}

/** @param outcomes One for each valid operation. */
export function batchReply<Outcome extends { effect: Effect }, Data>(
  operations: unknown[],
  outcomes: (Outcome | ApiError)[],
  present: (outcome: Outcome) => Data,
): { results: BatchResult<Data>[] } {
  let next = 0;
  const results = operations.map((operation): BatchResult<Data> => {
    const outcome = operation instanceof ApiError ? operation : outcomes[next++]!;
    if (outcome instanceof ApiError) return { status: outcome.kind.status, error: outcome.toBody('') };
    return { status: outcome.effect === 'created' ? 201 : 200, data: present(outcome) };
  });
  return { results };
}
