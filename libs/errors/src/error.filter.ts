import {
  type ArgumentsHost,
  Catch,
  type ExceptionFilter,
  ForbiddenException,
  HttpException,
  Logger,
} from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { ApiError } from './api-error';
import { fromHttpException } from './http-exceptions';

/** Recognises another layer's failures. */
export type ErrorTranslator = (error: unknown) => ApiError | undefined;

/** Gives every failure, the router's and the parser's included, the one error format. */
@Catch()
export class ErrorFilter implements ExceptionFilter {
  private readonly logger = new Logger('Request');

  constructor(
    private readonly translate: ErrorTranslator,
    private readonly observe: (request: FastifyRequest, error: ApiError) => void,
  ) {}

  catch(error: unknown, host: ArgumentsHost): void {
    this.send(host.switchToHttp().getResponse(), error);
  }

  send(reply: FastifyReply, thrown: unknown): void {
    // A guard that has answered by itself ends its request by refusing it.
    if (reply.sent && thrown instanceof ForbiddenException) return;
    const error = this.recognise(thrown, reply) ?? new ApiError('INTERNAL_ERROR', 'Something went wrong on our side.');
    if (error.code === 'INTERNAL_ERROR') this.log(thrown, reply);
    this.observe(reply.request, error);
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
    return error instanceof HttpException ? fromHttpException(error, request) : this.translate(error);
  }

  private log(error: unknown, { request }: FastifyReply): void {
    // The stack alone: a failed query's other properties hold its parameters.
    const stack = error instanceof Error ? error.stack : String(error);
    this.logger.error({ msg: 'Unexpected error', request_id: request.id, route: request.routeOptions.url, stack });
  }
}
