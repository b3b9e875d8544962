import { ApiError, invalid } from '@ropeline/errors';
import type { FastifyInstance } from 'fastify';

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** JSON is the only body, and a `Content-Type` without a body is fine. */
export function addBodyParsers(fastify: FastifyInstance): void {
  fastify.removeAllContentTypeParsers();

  fastify.addContentTypeParser<Buffer>('application/json', { parseAs: 'buffer' }, (_request, body, done) => {
    let value: unknown;
    try {
      value = body.length > 0 ? JSON.parse(utf8.decode(body)) : undefined;
    } catch (error) {
      return done(invalid('', `The body is not valid JSON: ${(error as Error).message.toWellFormed()}`));
    }
    done(null, value);
  });

  fastify.addContentTypeParser<Buffer>('*', { parseAs: 'buffer' }, (request, body, done) => {
    if (body.length === 0 || request.is404) done(null);
    else done(new ApiError('UNSUPPORTED_MEDIA_TYPE', 'This route takes a body of type application/json.'));
  });
}
