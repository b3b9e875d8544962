import type { HttpException } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { ApiError } from './api-error';
import { invalid } from './validation';

const CODES = {
  401: 'INVALID_API_KEY',
  403: 'INSUFFICIENT_SCOPE',
  404: 'NOT_FOUND',
  408: 'REQUEST_TIMEOUT',
  409: 'CONFLICT',
  413: 'PAYLOAD_TOO_LARGE',
  415: 'UNSUPPORTED_MEDIA_TYPE',
  429: 'RATE_LIMIT_EXCEEDED',
  503: 'SERVICE_UNAVAILABLE',
} as const;

/** Nest's exceptions keep their status and message. Those of its router and of Fastify get a plainer one. */
export function fromHttpException(error: HttpException, { method, url, routeOptions }: FastifyRequest): ApiError {
  const status = error.getStatus();
  // Nest's pipes give a list of faults.
  const { message: stated = error.message } = error.getResponse() as { message?: string | string[] };
  const message = [stated].flat().join('; ');

  if (status === 400) return invalid('', message);
  if (status === 404 && message.startsWith(`Cannot ${method} /`)) {
    return new ApiError('NOT_FOUND', `There is no route ${method} ${url.split('?', 1)[0]}.`, {
      suggestion: 'The API reference at /docs lists every route.',
    });
  }
  // Nest wraps an error of Fastify's, which has a status of its own.
  if (error.cause instanceof Error && 'statusCode' in error.cause) {
    if (status === 413)
      return new ApiError(
        'PAYLOAD_TOO_LARGE',
        `The body is over ${routeOptions.bodyLimit.toLocaleString('en')} bytes.`,
      );
    if (status === 415)
      return new ApiError('UNSUPPORTED_MEDIA_TYPE', 'The Content-Type header is not one that this route takes.');
    if (status === 403) return invalid('', message);
  }
  if (status in CODES) return new ApiError(CODES[status as keyof typeof CODES], message);
  return new ApiError(status < 500 ? 'REQUEST_REFUSED' : 'INTERNAL_ERROR', message, { status });
}
