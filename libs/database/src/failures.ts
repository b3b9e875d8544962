import { ApiError } from '@ropeline/errors';

const FOREIGN_KEY_VIOLATION = '23503';
const UNIQUE_VIOLATION = '23505';
const DEADLOCK = '40P01';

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

/** Whether the transaction lost a race with another, so that the same work may well succeed now. */
export function isRace(error: unknown): boolean {
  return [UNIQUE_VIOLATION, DEADLOCK].includes(codeOf(error));
}

/** The API's error for a database failure that is no fault of the program. */
export function translateDatabaseError(error: unknown): ApiError | undefined {
  if (isOutage(error)) return unreachable();
  if (isRace(error)) return new ApiError('SERVICE_UNAVAILABLE', 'Other requests kept changing the same records.');
  if (codeOf(error) === FOREIGN_KEY_VIOLATION)
    return new ApiError('NOT_FOUND', 'What this belongs to has just been deleted.');
  return undefined;
}
