export { ApiError, DETAILS_BY_CODE, type ErrorBody, errorSchema, found, notFound } from './api-error';
export { type FieldFault, importColumn } from './detail-parts';
export { ERROR_CODES, type ErrorCode, type ErrorKind } from './error-codes';
export { ErrorFilter } from './error.filter';
export { parseJson, parseWithoutRounding } from './json';
export { matching, preconditionFault } from './preconditions';
export { StartupError } from './startup-error';
export { check, invalid, parse, unwrap, validationError, withoutErrors } from './validation';
