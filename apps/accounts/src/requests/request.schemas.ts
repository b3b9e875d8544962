import { ENVIRONMENTS } from '@ropeline/auth';
import { pageParameters, type Sort } from '@ropeline/database';
import { queryInteger, text, timestamp } from '@ropeline/fields';
import { z } from 'zod';

export const REQUEST_SORTS = {
  created_at: {
    terms: [
      { sql: 'created_at', type: 'timestamptz' },
      { sql: 'request_id', type: 'text' },
    ],
    direction: 'desc',
  },
} satisfies Record<string, Sort>;

export const failedRequestSchema = z
  .object({
    request_id: z.string(),
    key_id: z.string().nullable().describe('Also for a key that was refused as revoked or expired.'),
    member_id: z.string().nullable().describe('For a request that a member made in the dashboard.'),
    name: z.string().nullable().describe("The key's name or the member's address."),
    method: z.string(),
    route: z.string().nullable().describe('Such as `/v1/leads/{id}`. Null for a path that has no route.'),
    status: z.int(),
    code: z.string(),
    message: z.string().describe('As in the reply, without email addresses or anything that could be a secret.'),
    workspace_id: z.string().nullable().describe('Null for a request with no key of this server.'),
    workspace_name: z.string().nullable(),
    environment: z.enum(ENVIRONMENTS).nullable(),
    created_at: timestamp,
  })
  .meta({ id: 'FailedRequest' });

export const requestQuerySchema = z.strictObject({
  ...pageParameters(REQUEST_SORTS),
  key_id: text(100).optional(),
  status: queryInteger(400, 599).optional(),
  code: text(100).optional(),
});

export const adminRequestQuerySchema = requestQuerySchema.extend({ workspace_id: text(100).optional() });
export type RequestQuery = z.output<typeof adminRequestQuerySchema>;
