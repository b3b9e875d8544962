import type { INestApplication } from '@nestjs/common';
import { ApiError, parseJson } from '@ropeline/errors';
import type { FastifyInstance, FastifyRequest } from 'fastify';

/** By name, because some clients put their charset in `Content-Encoding`. */
const COMPRESSED = /\b(?:gzip|deflate|br|zstd|compress)\b/i;

/** A body is JSON, unless its route's plugin reads it. A `Content-Type` without a body is fine. */
export function addBodyParsers(nest: INestApplication, fastify: FastifyInstance): void {
  fastify.removeAllContentTypeParsers();

  fastify.addContentTypeParser<Buffer>('application/json', { parseAs: 'buffer' }, (request, body, done) => {
    request.rawBody = body;
    const value = (body.length > 0 ? compressionFault(request) : undefined) ?? parseJson(body);
    if (value instanceof ApiError) done(value);
    else done(null, value);
  });

  fastify.addContentTypeParser('*', async (request: FastifyRequest) => {
    const { 'content-length': length = '0', 'transfer-encoding': chunked } = request.headers;
    if (request.is404 || (length === '0' && !chunked)) return undefined;
    const fault = compressionFault(request);
    if (fault) throw fault;
    const plugin = request.routeOptions.config.route?.plugin;
    if (!plugin) throw new ApiError('UNSUPPORTED_MEDIA_TYPE', 'This route takes a body of type application/json.');
    return nest.get(plugin).readBody(request);
  });
}

function compressionFault({ headers: { 'content-encoding': encoding }, is404 }: FastifyRequest): ApiError | undefined {
  if (encoding === undefined || is404 || !COMPRESSED.test(encoding)) return undefined;
  return new ApiError('UNSUPPORTED_MEDIA_TYPE', 'A body must be sent uncompressed.', {
    suggestion: 'Send the body as it is, without Content-Encoding.',
  });
}
