import { applyDecorators, RequestMethod, type Type } from '@nestjs/common';
import { METHOD_METADATA } from '@nestjs/common/constants';
import {
  ApiBody,
  ApiConsumes,
  ApiExtension,
  ApiHeader,
  ApiOperation,
  ApiResponse,
  ApiSecurity,
  ApiTags,
} from '@nestjs/swagger';
import { ERROR_CODES, type ErrorCode } from '@ropeline/errors';
import { DECLARATION, type Declaration } from '../http/endpoint.decorator';
import { headerReferences } from './response-headers';

const CSV = { 'text/csv': { schema: { type: 'string', format: 'binary' } } };

const IDEMPOTENCY_KEY = {
  name: 'Idempotency-Key',
  required: false,
  schema: { type: 'string', maxLength: 255 },
  description:
    'Makes the call safe to repeat for 24 hours: a repeat gets the first reply, with `Idempotent-Replayed: true`.',
};

/** Gives Swagger's decorators to each of a controller's endpoints. A server that only runs them has no need of these. */
export function documentEndpoints(controller: Type<object>): void {
  const prototype = controller.prototype as object;
  for (const [name, descriptor] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    const handler = Object(descriptor.value) as object;
    const endpoint = Reflect.getMetadata(DECLARATION, handler) as Declaration | undefined;
    const isPost = Reflect.getMetadata(METHOD_METADATA, handler) === RequestMethod.POST;
    if (endpoint) applyDecorators(...decoratorsFor(endpoint, isPost))(prototype, name, descriptor);
  }
}

function decoratorsFor(endpoint: Declaration, isPost: boolean): MethodDecorator[] {
  const { id, summary, description, access, category, creates, takesFile, reply } = endpoint;
  const statuses = creates === undefined ? [200] : creates === true ? [201] : [200, 201];
  const isOperator = access === 'operator';
  const needs = isOperator
    ? "the operator's token"
    : access === 'any-key'
      ? 'any valid key'
      : `the scope \`${access}\``;
  const headers = (status: number) => headerReferences(status, !isOperator, isPost);

  const errorsByStatus = new Map<number, ErrorCode[]>();
  for (const code of errorsOf(endpoint, isPost)) {
    const { status } = ERROR_CODES[code];
    errorsByStatus.set(status, [...(errorsByStatus.get(status) ?? []), code]);
  }

  return [
    ApiOperation({
      operationId: id,
      summary,
      description: [description, `Needs ${needs}.`].filter(Boolean).join('\n\n'),
    }),
    ApiTags(id.split('.', 1)[0]!),
    ApiExtension('x-access', access),
    ...(isPost ? [ApiHeader(IDEMPOTENCY_KEY)] : []),
    ...(takesFile ? [ApiConsumes('text/csv'), ApiBody(CSV['text/csv'])] : []),
    ...(isOperator
      ? [ApiSecurity('operator')]
      : [ApiSecurity('bearer'), ApiSecurity('apiKey'), ApiExtension('x-category', category)]),
    ...statuses.map((status) =>
      ApiResponse({
        status,
        description: status === 201 ? 'Created' : 'Success',
        ...(reply ? { standardSchema: reply } : { content: CSV }),
        headers: headers(status),
      }),
    ),
    ...Array.from(errorsByStatus, ([status, codes]) =>
      ApiResponse({
        status,
        description: codes.map((code) => `\`${code}\`: ${ERROR_CODES[code].meaning}`).join('\n\n'),
        schema: { $ref: '#/components/schemas/Error' },
        headers: headers(status),
      }),
    ),
  ];
}

function errorsOf(
  { access, takesFile, takesBody, takesId, errors = [] }: Declaration,
  isPost: boolean,
): Set<ErrorCode> {
  const codes: ErrorCode[] = ['VALIDATION_FAILED', 'MISSING_API_KEY', 'INVALID_API_KEY', 'RATE_LIMIT_EXCEEDED'];
  if (access !== 'any-key') codes.push('INSUFFICIENT_SCOPE');
  if (access !== 'operator') codes.push('PLAN_REQUIRED', 'WORKSPACE_SUSPENDED', 'TEMPORARILY_BLOCKED');
  if (takesId) codes.push('NOT_FOUND');
  if (takesBody) codes.push('REQUEST_TIMEOUT', 'PAYLOAD_TOO_LARGE', 'UNSUPPORTED_MEDIA_TYPE');
  if (isPost) codes.push('IDEMPOTENCY_IN_PROGRESS', 'IDEMPOTENCY_MISMATCH');
  if (takesFile) codes.push('IMPORT_IN_PROGRESS');
  return new Set([...codes, ...errors, 'INTERNAL_ERROR', 'SERVICE_UNAVAILABLE']);
}
