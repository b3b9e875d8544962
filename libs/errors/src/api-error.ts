import { z } from 'zod';
import { type DetailsOf, ERROR_CODES, type ErrorCode, type ErrorKind } from './error-codes';

/** For the `meta` of a schema that has an error's `code` and `details`. */
export const DETAILS_BY_CODE = { dependentSchemas: { code: { $ref: '#/components/schemas/ErrorCase' } } };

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
  .meta({ id: 'Error', ...DETAILS_BY_CODE });

export type ErrorBody = z.infer<typeof errorSchema>;

interface ErrorExtras<Details> {
  details?: Details;
  suggestion?: string;
  /** In place of the code's own. */
  status?: number;
}

/** Each code takes the details that it declares, and must have those that are not optional. */
type Arguments = {
  [Code in ErrorCode]: Partial<DetailsOf<Code>> extends DetailsOf<Code>
    ? [code: Code, message: string, extras?: ErrorExtras<DetailsOf<Code>>]
    : [code: Code, message: string, extras: ErrorExtras<DetailsOf<Code>> & { details: object }];
}[ErrorCode];

/** An expected failure, written for the API's user. */
export class ApiError extends Error {
  readonly code: ErrorCode;
  private readonly extras: ErrorExtras<ErrorBody['details']>;

  constructor(...[code, message, extras = {}]: Arguments) {
    // Nobody reads its stack, and capturing one costs more than many a whole request.
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 0;
    super(message);
    Error.stackTraceLimit = stackTraceLimit;
    this.code = code;
    this.extras = extras;
  }

  /** Its details, if it has this code. */
  detailsOf<Code extends ErrorCode>(code: Code): DetailsOf<Code> | undefined {
    return code === this.code ? ((this.extras.details ?? {}) as DetailsOf<Code>) : undefined;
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
