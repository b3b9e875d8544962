import { ApiError, notFound } from '@ropeline/errors';
import { EntityNotFoundError, QueryFailedError } from 'typeorm';

const FOREIGN_KEY_VIOLATION = '23503';
const UNIQUE_VIOLATION = '23505';
const DEADLOCK = '40P01';
const LOCK_TIMEOUT = '55P03';
const STATEMENT_TIMEOUT = '57014';

/** Connection failures, exhausted resources and shutdowns, as PostgreSQL and the operating system name them. */
const OUTAGE_CODE =
  /^(?:08|53|57P|25006|25P03|SERVICE_UNAVAILABLE|E(?:CONN|PIPE|TIMEDOUT|HOSTUNREACH|NETUNREACH|NOTFOUND|AI_AGAIN))/;
/** node-postgres and TypeORM give these no code. */
const OUTAGE_MESSAGE =
  /^(?:Connection terminated|timeout expired|timeout exceeded when trying to connect|Client has encountered a connection error|Query runner already released)/;

function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : '';
}

export function unreachable(): ApiError {
  return new ApiError('SERVICE_UNAVAILABLE', 'The database cannot be reached.');
}

export function overloaded(): ApiError {
  return new ApiError('SERVICE_UNAVAILABLE', 'The server has more work waiting than it can take.');
}

export function isOutage(error: unknown): boolean {
  return OUTAGE_CODE.test(codeOf(error)) || (error instanceof Error && OUTAGE_MESSAGE.test(error.message));
}

export function isUniqueViolation(error: unknown): boolean {
  return codeOf(error) === UNIQUE_VIOLATION;
}

export function isDeadlock(error: unknown): boolean {
  return codeOf(error) === DEADLOCK;
}

export function isLockTimeout(error: unknown): boolean {
  return codeOf(error) === LOCK_TIMEOUT;
}

/** The API's error for a database failure that is no fault of the program. */
export function translateDatabaseError(error: unknown): ApiError | undefined {
  if (isOutage(error)) return unreachable();
  if (isDeadlock(error)) return new ApiError('SERVICE_UNAVAILABLE', 'Other requests kept changing the same records.');
  if (codeOf(error) === STATEMENT_TIMEOUT) {
    return new ApiError('SERVICE_UNAVAILABLE', 'The query took too long.', {
      suggestion: 'Narrow it with a filter or a longer search, and page by cursor.',
    });
  }
  if (isUniqueViolation(error)) return new ApiError('CONFLICT', 'Another record has a value that must be unique.');
  if (error instanceof EntityNotFoundError) return notFound('record');
  if (codeOf(error) !== FOREIGN_KEY_VIOLATION) return undefined;
  return error instanceof QueryFailedError && /^\s*DELETE/i.test(error.query)
    ? new ApiError('CONFLICT', 'Other records still refer to this one.')
    : new ApiError('NOT_FOUND', 'What this refers to does not exist, or has just been deleted.');
}
