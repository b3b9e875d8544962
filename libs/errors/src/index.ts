export { ApiError, type ErrorBody, errorSchema, found, notFound } from './api-error';
export { ERROR_CODES, type ErrorCode, type ErrorKind } from './error-codes';
export { ErrorFilter } from './error.filter';
export { parseJson, parseWithoutRounding } from './json';
export { matching, preconditionFault } from './preconditions';
export { StartupError } from './startup-error';
export { check, type FieldFault, invalid, parse, unwrap, validationError, withoutErrors } from './validation';
