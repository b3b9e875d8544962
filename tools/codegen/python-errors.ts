import { ERROR_CODES } from '@ropeline/errors';
import { pascalCase } from '@ropeline/fields';
import type { Document } from './api-model';
import { docstring, indent } from './python-types';

const BASES: Partial<Record<number, string>> = {
  400: 'BadRequestError',
  401: 'AuthenticationError',
  403: 'PermissionDeniedError',
  404: 'NotFoundError',
  409: 'ConflictError',
  422: 'UnprocessableEntityError',
  429: 'RateLimitError',
};

/** Python narrows an exception by its class alone, so each code gets one, under that of its status. */
export function pythonErrors({ components: { schemas } }: Document): string {
  const classes = Object.entries(ERROR_CODES).map(([code, { status, meaning }]) => {
    const name = pascalCase(code.toLowerCase());
    const base = BASES[status] ?? (status >= 500 ? 'InternalServerError' : 'APIError');
    const details = `${name}Details` in schemas ? `types.${name}Details` : undefined;
    const body = docstring(meaning) + (details ? `\n\ndetails: ${details}\n_details_kind = ${details}` : '');
    return `class ${name}(_errors.${base}, code="${code}"):\n${indent(body)}`;
  });
  return `${['from .. import _errors\nfrom . import types', ...classes].join('\n\n\n')}\n`;
}
