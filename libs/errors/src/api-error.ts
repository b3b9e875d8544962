import { z } from 'zod';
import { ERROR_CODES, type ErrorCode, type ErrorKind } from './error-codes';

export const errorSchema = z
  .object({
    success: z.literal(false),
    error: z.string().describe('A short title, the same for every error of this code.'),
    message: z.string().describe('What went wrong with this request.'),
    code: z.enum(Object.keys(ERROR_CODES) as ErrorCode[]),
    type: z.enum([...new Set(Object.values(ERROR_CODES).map(({ type }) => type))]),
    status_code: z.int(),
    details: z.record(z.string(), z.unknown()).describe('Facts for programs. Which ones depends on the code.'),
    request_id: z.string(),
    suggestion: z.string(),
  })
  .meta({ id: 'Error' });

export type ErrorBody = z.infer<typeof errorSchema>;

interface ErrorExtras {
  details?: ErrorBody['details'];
  suggestion?: string;
  /** In place of the code's own. */
  status?: number;
}

/** An expected failure, written for the API's user. */
export class ApiError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    private readonly extras: ErrorExtras = {},
  ) {
    // Nobody reads its stack, and capturing one costs more than many a whole request.
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 0;
    super(message);
    Error.stackTraceLimit = stackTraceLimit;
  }

  get kind(): ErrorKind {
    const { status } = this.extras;
    return status ? { ...ERROR_CODES[this.code], status } : ERROR_CODES[this.code];
  }

  toBody(requestId: string): ErrorBody {
    const { status, type, title, suggestion } = ERROR_CODES[this.code];
    return {
      success: false,
      error: title,
      message: this.message,
      code: this.code,
      type,
      status_code: this.extras.status ?? status,
      details: this.extras.details ?? {},
      request_id: requestId,
      suggestion: this.extras.suggestion ?? suggestion,
    };
  }
}

export function notFound(thing: string): ApiError {
  return new ApiError('NOT_FOUND', `There is no such ${thing}.`);
}

export function found<T>(value: T | null | undefined, thing: string): T {
  if (value === null || value === undefined) throw notFound(thing);
  return value;
}
