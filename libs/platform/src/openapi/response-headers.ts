import type { HeaderObject, ReferenceObject } from '@nestjs/swagger';
import type { ApiEndpoint } from '../http/route';

const header = (type: 'integer' | 'string', description: string): HeaderObject => ({ description, schema: { type } });

const RATE_LIMIT_HEADERS = {
  'X-RateLimit-Limit': header(
    'integer',
    "The limit of the route's per-key policy with the fewest requests left. On a 429, of the refusing policy with the longest wait.",
  ),
  'X-RateLimit-Remaining': header('integer', 'How many requests that policy has left.'),
  'X-RateLimit-Used': header('integer', 'How many requests count against that policy now.'),
  'X-RateLimit-Reset': header('integer', "The Unix second at which that policy's next slot frees."),
  'X-Rate-Limit-Limit': header('integer', "The limit that all the workspace's keys share."),
  'X-Rate-Limit-Remaining': header('integer', 'How many requests the workspace has left.'),
  'RateLimit-Policy': header(
    'string',
    'Every enforced policy of the route, like `"hourly";q=1000;w=3600`, or `"slots";q=5;qu="concurrent-requests"` for a limit on calls at once.',
  ),
  RateLimit: header(
    'string',
    'What each has left, and the seconds until its next slot frees, like `"hourly";r=653;t=120;a=653;w=120`.',
  ),
};

export const RESPONSE_HEADERS = {
  'X-Request-Id': header('string', "This request's id, which the server's log uses too."),
  ...RATE_LIMIT_HEADERS,
  ETag: header('string', 'Changes with every edit of the record. Send it as `If-Match` with a write.'),
  'Retry-After': header('integer', 'Seconds to wait.'),
  'WWW-Authenticate': header('string', 'The scheme to use: Bearer.'),
  'Idempotent-Replayed': header('string', '`true` where this is the stored reply to an earlier request.'),
  'X-Should-Retry': header('string', '`false` where a retry cannot mend the error.'),
};

export function headerReferences(
  status: number,
  isLimited: boolean,
  { isIdempotent, etag }: ApiEndpoint,
): Record<string, ReferenceObject> {
  const names = ['X-Request-Id'];
  if (isLimited || status === 429) names.push(...Object.keys(RATE_LIMIT_HEADERS));
  if (status === 429 || status === 503) names.push('Retry-After');
  if (isIdempotent && (status < 300 || [400, 404, 409].includes(status))) names.push('Idempotent-Replayed');
  if (etag && status < 300) names.push('ETag');
  if (status === 401) names.push('WWW-Authenticate');
  if (status === 409) names.push('X-Should-Retry');
  return Object.fromEntries(names.map((name) => [name, { $ref: `#/components/headers/${name}` }]));
}
