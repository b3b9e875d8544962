export { ApiError, type ErrorBody, errorSchema, found, notFound } from './api-error';
export { ERROR_CODES, type ErrorCode, type ErrorKind } from './error-codes';
export { ErrorFilter } from './error.filter';
export { StartupError } from './startup-error';
export { check, invalid, parse, parseJson, unwrap, withoutErrors } from './validation';
