import { ApiError, parseJson, unwrap } from '@ropeline/errors';
import type { FastifyRequest } from 'fastify';
import readRawBody from 'raw-body';

/** An HTML form's fields. One that is sent several times, as check boxes are, becomes a list. Files are left out. */
export async function readFormBody({ raw, headers, routeOptions }: FastifyRequest): Promise<unknown> {
  const { 'content-length': length, 'content-type': type = '' } = headers;
  const body = await readRawBody(raw, { length, limit: routeOptions.bodyLimit });
  // `navigator.sendBeacon` sends JSON as plain text.
  if (type.startsWith('text/plain')) return unwrap(parseJson(body));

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
