import type { ErrorBody } from './generated/resources';

/** The base of every error that this package raises. */
export class RopelineError extends Error {
  override name = 'RopelineError';
}

/** The request got no complete answer. */
export class APIConnectionError extends RopelineError {
  override name = 'APIConnectionError';
}

export class APIConnectionTimeoutError extends APIConnectionError {
  override name = 'APIConnectionTimeoutError';
}

/** The call's `signal` was aborted. `cause` is the signal's reason. */
export class APIUserAbortError extends RopelineError {
  override name = 'APIUserAbortError';
}

export class WebhookVerificationError extends RopelineError {
  override name = 'WebhookVerificationError';
}

type PairOf<Body> = Body extends ErrorBody ? Readonly<Pick<Body, 'code' | 'details'>> : never;

/** An error whose `details` are typed once its `code` is checked. `instanceof` gives one, and this names it for a parameter. */
export type CodedError<Kind = APIError> = Kind & (PairOf<ErrorBody> | { readonly code: undefined });

/** Only the class itself can take the error out of a union such as `Lead | APIError` where the check fails. */
type Checked<Value, Kind> = [Extract<Value, Kind>] extends [never]
  ? CodedError<Kind>
  : [Value] extends [Kind]
    ? CodedError<Kind>
    : Kind;

/** The server answered with an error. `code` is absent where the answer was not Ropeline's own, as from a proxy. */
export class APIError extends RopelineError {
  // A class cannot be a union, but what `instanceof` narrows to can.
  declare static [Symbol.hasInstance]: <Value, Kind extends object>(
    this: { prototype: Kind },
    value: Value | object,
  ) => value is Checked<Value, Kind>;
  override name = 'APIError';
  readonly code: ErrorBody['code'] | undefined;
  readonly details: Record<string, unknown>;
  readonly suggestion: string | undefined;
  readonly requestId: string | undefined;
  /** The seconds that the server asked us to wait. */
  readonly retryAfter: number | undefined;
  /** When that wait is over, for a job that would rather stop and come back. */
  readonly retryAt: Date | undefined;

  constructor(
    readonly status: number,
    readonly headers: Headers,
    body: Partial<ErrorBody> = {},
  ) {
    super(body.message ?? `The server answered with status ${status}.`);
    this.code = body.code;
    this.details = body.details ?? {};
    this.suggestion = body.suggestion;
    this.requestId = headers.get('x-request-id') ?? body.request_id;
    this.retryAfter = secondsToWait(headers.get('retry-after'));
    this.retryAt = this.retryAfter === undefined ? undefined : new Date(Date.now() + this.retryAfter * 1000);
  }
}

export class BadRequestError extends APIError {
  override name = 'BadRequestError';
}

export class AuthenticationError extends APIError {
  override name = 'AuthenticationError';
}

export class PermissionDeniedError extends APIError {
  override name = 'PermissionDeniedError';
}

export class NotFoundError extends APIError {
  override name = 'NotFoundError';
}

export class ConflictError extends APIError {
  override name = 'ConflictError';
}

export class UnprocessableEntityError extends APIError {
  override name = 'UnprocessableEntityError';
}

export class RateLimitError extends APIError {
  override name = 'RateLimitError';
}

export class InternalServerError extends APIError {
  override name = 'InternalServerError';
}

const ERRORS_BY_STATUS: Record<number, typeof APIError> = {
  400: BadRequestError,
  401: AuthenticationError,
  403: PermissionDeniedError,
  404: NotFoundError,
  409: ConflictError,
  422: UnprocessableEntityError,
  429: RateLimitError,
};

export function errorFor({ status, headers }: Pick<Response, 'status' | 'headers'>, text: string): APIError {
  const Kind = ERRORS_BY_STATUS[status] ?? (status >= 500 ? InternalServerError : APIError);
  try {
    return new Kind(status, headers, JSON.parse(text) as ErrorBody);
  } catch {
    return new Kind(status, headers);
  }
}

export function abortError(signal: AbortSignal): APIUserAbortError {
  return new APIUserAbortError('The call was aborted.', { cause: signal.reason });
}

/** `Retry-After` is seconds, or a date. */
function secondsToWait(header: string | null): number | undefined {
  if (!header) return undefined;
  const seconds = Number.isNaN(Number(header)) ? (Date.parse(header) - Date.now()) / 1000 : Number(header);
  return Number.isNaN(seconds) ? undefined : Math.max(0, seconds);
}
