import { type ArgumentsHost, Catch, type ExceptionFilter, HttpException, Logger } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { ApiError } from './api-error';
import { invalid } from './validation';

/** Recognises another layer's failures. */
export type ErrorTranslator = (error: unknown) => ApiError | undefined;

/** Gives every failure, the router's and the parser's included, the one error format. */
@Catch()
export class ErrorFilter implements ExceptionFilter {
  private readonly logger = new Logger('Request');

  constructor(private readonly translate: ErrorTranslator) {}

  catch(error: unknown, host: ArgumentsHost): void {
    this.send(host.switchToHttp().getResponse(), error);
  }

  send(reply: FastifyReply, thrown: unknown): void {
    const error = this.recognise(thrown, reply) ?? this.conceal(thrown, reply);
    const { status, final } = error.kind;
    if (status === 401) reply.header('www-authenticate', 'Bearer realm="Ropeline"');
    if (status === 503) reply.header('retry-after', '1');
    if (final) reply.header('x-should-retry', 'false');
    void reply
      .code(status)
      .type('application/json; charset=utf-8')
      .send(JSON.stringify(error.toBody(reply.request.id)));
  }

  private recognise(error: unknown, { request }: FastifyReply): ApiError | undefined {
    if (error instanceof ApiError) return error;
    if (!(error instanceof HttpException) || error.getStatus() >= 500) return this.translate(error);

    switch (error.getStatus()) {
      case 404:
        return new ApiError('NOT_FOUND', `There is no route ${request.method} ${request.url.split('?', 1)[0]}.`, {
          suggestion: 'The API reference at /docs lists every route.',
        });
      case 413:
        return new ApiError(
          'PAYLOAD_TOO_LARGE',
          `The body is over ${request.routeOptions.bodyLimit.toLocaleString('en')} bytes.`,
        );
      case 415:
        return new ApiError('UNSUPPORTED_MEDIA_TYPE', 'The Content-Type header is not one that this route takes.');
      default:
        return invalid('', error.message);
    }
  }

  private conceal(error: unknown, { request }: FastifyReply): ApiError {
    // The stack alone: a failed query's other properties hold its parameters.
    const stack = error instanceof Error ? error.stack : String(error);
    this.logger.error({ msg: 'Unexpected error', request_id: request.id, route: request.routeOptions.url, stack });
    return new ApiError('INTERNAL_ERROR', 'Something went wrong on our side.');
  }
}
