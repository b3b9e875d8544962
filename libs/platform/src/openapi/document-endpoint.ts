import {
  ApiBody,
  ApiConsumes,
  ApiExcludeEndpoint,
  ApiExtension,
  ApiHeader,
  ApiOperation,
  ApiResponse,
  ApiSecurity,
  ApiTags,
} from '@nestjs/swagger';
import { ERROR_CODES, type ErrorCode } from '@ropeline/errors';
import type { ApiEndpoint, Route } from '../http/route';
import { headerReferences } from './response-headers';

const FILE = { schema: { type: 'string', format: 'binary' } };

const IDEMPOTENCY_KEY = {
  name: 'Idempotency-Key',
  required: false,
  schema: { type: 'string', maxLength: 255 },
  description:
    'Makes the call safe to repeat for 24 hours: a repeat gets the first reply, with `Idempotent-Replayed: true`.',
};

const IF_MATCH = {
  name: 'If-Match',
  required: false,
  schema: { type: 'string' },
  description: "The record's `ETag` as you read it. If it has changed since, nothing is written.",
};

/** A server that only runs the route has no need of these. */
export function swaggerDecoratorsFor({ endpoint, category }: Route): MethodDecorator[] {
  if (!endpoint) return [ApiExcludeEndpoint()];
  const { id, summary, description, access, creates, upload, reply, isIdempotent } = endpoint;
  const statuses = typeof creates === 'function' ? [endpoint.status, 201] : [endpoint.status];
  const isOperator = access === 'operator';
  const needs = isOperator
    ? "the operator's token"
    : access === 'any-key'
      ? 'any valid key'
      : `the scope \`${access}\``;
  const headers = (status: number) => headerReferences(status, !isOperator, endpoint);

  const errorsByStatus = new Map<number, ErrorCode[]>();
  for (const code of errorsOf(endpoint)) {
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
    ...(isIdempotent ? [ApiHeader(IDEMPOTENCY_KEY)] : []),
    ...(endpoint.etag === 'checked' ? [ApiHeader(IF_MATCH)] : []),
    ...(upload ? [ApiConsumes(...upload.types), ApiBody(FILE)] : []),
    ...(isOperator
      ? [ApiSecurity('operator')]
      : [ApiSecurity('bearer'), ApiSecurity('apiKey'), ApiExtension('x-category', category)]),
    ...statuses.map((status) =>
      ApiResponse({
        status,
        description: status === 201 ? 'Created' : 'Success',
        ...(reply ? { standardSchema: reply } : { content: { 'text/csv': FILE } }),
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

function errorsOf({
  access,
  upload,
  takesBody,
  takesId,
  isIdempotent,
  etag,
  errors = [],
}: ApiEndpoint): Set<ErrorCode> {
  const codes: ErrorCode[] = ['VALIDATION_FAILED', 'MISSING_API_KEY', 'INVALID_API_KEY', 'RATE_LIMIT_EXCEEDED'];
  if (access !== 'any-key') codes.push('INSUFFICIENT_SCOPE');
  if (access !== 'operator') codes.push('PLAN_REQUIRED', 'WORKSPACE_SUSPENDED', 'TEMPORARILY_BLOCKED');
  if (takesId) codes.push('NOT_FOUND');
  if (takesBody) codes.push('REQUEST_TIMEOUT', 'PAYLOAD_TOO_LARGE', 'UNSUPPORTED_MEDIA_TYPE');
  if (isIdempotent) codes.push('IDEMPOTENCY_IN_PROGRESS', 'IDEMPOTENCY_MISMATCH');
  if (isIdempotent && access !== 'operator') codes.push('REPLY_ERASED');
  if (etag === 'checked') codes.push('PRECONDITION_FAILED');
  return new Set([...codes, ...(upload?.errors ?? []), ...errors, 'INTERNAL_ERROR', 'SERVICE_UNAVAILABLE']);
}
