import { parse as parseQuery } from 'node:querystring';
import { MIMEType } from 'node:util';
import { ApiError, parseJson, unwrap } from '@ropeline/errors';
import type { FastifyRequest } from 'fastify';
import iconv from 'iconv-lite';
import readRawBody from 'raw-body';

/** An HTML form's fields. One that is sent several times, as check boxes are, becomes a list. Files are left out. */
export async function readFormBody({ raw, headers, routeOptions }: FastifyRequest): Promise<unknown> {
  const { 'content-length': length, 'content-type': type = '' } = headers;
  const body = await readRawBody(raw, { length, limit: routeOptions.bodyLimit });
  // `navigator.sendBeacon` sends JSON as plain text.
  if (type.startsWith('text/plain')) return unwrap(parseJson(body));

  try {
    const { essence, params } = new MIMEType(type);
    const charset = params.get('charset') ?? 'utf-8';
    return essence === 'application/x-www-form-urlencoded'
      ? readUrlEncoded(body, charset)
      : await readMultipart(iconv.decode(body, charset), type);
  } catch {
    throw new ApiError('UNSUPPORTED_MEDIA_TYPE', 'This route takes an HTML form in a known charset, or JSON.');
  }
}

function readUrlEncoded(body: Buffer, charset: string): object {
  // Now, because the parser would hide an unknown charset's error.
  iconv.getCodec(charset);
  const bytesOf = (escaped: string) =>
    Buffer.from(
      escaped.replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16))),
      'latin1',
    );
  const decodeURIComponent = (escaped: string) => iconv.decode(bytesOf(escaped), charset);
  return parseQuery(body.toString('latin1'), '&', '=', { maxKeys: 0, decodeURIComponent });
}

async function readMultipart(body: string, type: string): Promise<object> {
  const fields = new Map<string, string[]>();
  for (const [name, value] of await new Response(body, { headers: { 'content-type': type } }).formData()) {
    if (typeof value !== 'string') continue;
    if (!fields.get(name)?.push(value)) fields.set(name, [value]);
  }
  return Object.fromEntries(Array.from(fields, ([name, values]) => [name, values.length > 1 ? values : values[0]]));
}
