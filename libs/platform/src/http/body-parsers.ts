import { SpooledFile } from '@ropeline/csv';
import { ApiError, invalid, unwrap } from '@ropeline/errors';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import readBody from 'raw-body';

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** A body is JSON, a file on an import's route, or a form on a keyless one. A `Content-Type` without a body is fine. */
export function addBodyParsers(fastify: FastifyInstance): void {
  fastify.removeAllContentTypeParsers();

  fastify.addContentTypeParser<Buffer>('application/json', { parseAs: 'buffer' }, (request, body, done) => {
    request.rawBody = body;
    const value = readJson(body);
    if (value instanceof ApiError) done(value);
    else done(null, value);
  });

  fastify.addContentTypeParser('*', async (request: FastifyRequest) => {
    const { rules } = request.routeOptions.config;
    if (rules?.takesFile) return SpooledFile.from(request.raw);
    const { 'content-length': length = '0', 'transfer-encoding': chunked, 'content-type': type = '' } = request.headers;
    if (request.is404 || (length === '0' && !chunked)) return undefined;
    if (!rules?.gate) throw new ApiError('UNSUPPORTED_MEDIA_TYPE', 'This route takes a body of type application/json.');

    const body = await readBody(request.raw, {
      length: chunked ? null : length,
      limit: request.routeOptions.bodyLimit,
    });
    // `navigator.sendBeacon` sends JSON as plain text.
    return type.startsWith('text/plain') ? unwrap(readJson(body)) : readForm(body, type);
  });
}

function readJson(body: Buffer): unknown {
  try {
    return body.length > 0 ? JSON.parse(utf8.decode(body)) : undefined;
  } catch (error) {
    return invalid('', `The body is not valid JSON: ${(error as Error).message.toWellFormed()}`);
  }
}

/** A field that is sent several times, as check boxes are, becomes a list. Files are left out. */
async function readForm(body: Buffer, type: string): Promise<Record<string, unknown>> {
  const form = await new Response(new Uint8Array(body), { headers: { 'content-type': type } }).formData().catch(() => {
    throw new ApiError('UNSUPPORTED_MEDIA_TYPE', 'This route takes an HTML form or JSON.');
  });
  const fields = new Map<string, string[]>();
  for (const [name, value] of form) {
    if (typeof value !== 'string') continue;
    if (!fields.get(name)?.push(value)) fields.set(name, [value]);
  }
  return Object.fromEntries(Array.from(fields, ([name, values]) => [name, values.length > 1 ? values : values[0]]));
}
