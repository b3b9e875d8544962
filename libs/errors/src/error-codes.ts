import { z } from 'zod';
import { fieldFault, refusal, UNREADABLE_FILE, upgradeUrl } from './detail-parts';

export interface ErrorKind {
  status: number;
  type: string;
  title: string;
  /** When it happens, for the docs and the OpenAPI document. */
  meaning: string;
  /** What to do about it, unless the error knows better. */
  suggestion: string;
  /** Marks an error whose status clients retry by habit, though a retry cannot mend it. */
  final?: true;
  /** Its facts for programs. The SDKs' types come from this. */
  details?: z.ZodObject;
}

/** Every error that the API sends. Replies, the OpenAPI document and docs/errors.md all come from here. */
export const ERROR_CODES = {
  VALIDATION_FAILED: {
    status: 400,
    type: 'invalid_request_error',
    title: 'Validation failed',
    meaning:
      'The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault.',
    suggestion: 'Correct what details.fields lists, and send the request again.',
    details: z.object({
      fields: z.array(fieldFault),
      max_count: z.int().optional().describe('Of an invitation that is too large: the most that would fit.'),
      ...UNREADABLE_FILE,
    }),
  },
  REQUEST_REFUSED: {
    status: 400,
    type: 'invalid_request_error',
    title: 'Request refused',
    meaning: 'An app refused the request for a reason of its own. The status may be any other 4xx.',
    suggestion: 'Read the message, and change the request.',
    final: true,
  },
  MISSING_API_KEY: {
    status: 401,
    type: 'authentication_error',
    title: 'Missing API key',
    meaning: 'The request has no key.',
    suggestion: 'Send your key as "Authorization: Bearer KEY" or "X-Api-Key: KEY".',
  },
  INVALID_API_KEY: {
    status: 401,
    type: 'authentication_error',
    title: 'Invalid API key',
    meaning: 'The key is unknown, expired or revoked.',
    suggestion: 'Check that the key was copied whole, or make a new one.',
  },
  PAYMENT_REQUIRED: {
    status: 402,
    type: 'permission_error',
    title: 'Payment required',
    meaning: 'The plan has a price.',
    suggestion: 'Buy it: POST /v1/billing/checkout gives the page on which to pay.',
    details: z.object({ plan: z.string(), upgrade_url: upgradeUrl }),
  },
  INSUFFICIENT_SCOPE: {
    status: 403,
    type: 'permission_error',
    title: 'Insufficient scope',
    meaning: 'The key is valid, but may not do this.',
    suggestion: 'Use a key that has the access this call needs.',
    details: z.object({ required_scope: z.string().optional().describe('Where the endpoint itself needs it.') }),
  },
  PLAN_REQUIRED: {
    status: 403,
    type: 'permission_error',
    title: 'Plan required',
    meaning: "The workspace's plan does not include this.",
    suggestion: 'Move to a plan that includes it: GET /v1/plans lists them.',
    details: z.object({
      policy: z.string().optional().describe('The policy whose limit is 0.'),
      plan: z.string().optional().describe("The workspace's."),
      max_keys: z.int().optional(),
      max_free_workspaces: z.int().optional(),
      upgrade_url: upgradeUrl,
    }),
  },
  PLAN_LIMIT_REACHED: {
    status: 403,
    type: 'permission_error',
    title: 'Plan limit reached',
    meaning:
      "The write would pass a cap of the workspace's plan. `details.cap` names it, and `details.limit` is its size.",
    suggestion: "Make room, or ask this server's operator for a higher plan.",
    details: z.object({ cap: z.string().describe('Such as `max_leads`.'), limit: z.int(), upgrade_url: upgradeUrl }),
  },
  WORKSPACE_SUSPENDED: {
    status: 403,
    type: 'permission_error',
    title: 'Workspace suspended',
    meaning: 'The operator has suspended the workspace.',
    suggestion: "Contact this server's operator.",
  },
  NOT_FOUND: {
    status: 404,
    type: 'not_found_error',
    title: 'Not found',
    meaning: "There is no such route, or no such record in the key's workspace and environment.",
    suggestion: 'Check the path and the id, and that the key is for the same workspace and environment.',
  },
  METHOD_NOT_ALLOWED: {
    status: 405,
    type: 'invalid_request_error',
    title: 'Method not allowed',
    meaning: 'The path does not take this method. `Allow` lists those that it takes.',
    suggestion: 'Use one of the methods in the Allow header.',
  },
  REQUEST_TIMEOUT: {
    status: 408,
    type: 'invalid_request_error',
    title: 'Request timeout',
    meaning: 'The request did not arrive whole in time.',
    suggestion: 'Send the request again.',
  },
  CONFLICT: {
    status: 409,
    type: 'conflict_error',
    title: 'Conflict',
    meaning: 'The request clashes with what is stored, as when a value must be unique.',
    suggestion: 'Read what is stored, and change the request.',
    final: true,
    details: z.object({ id: z.string().optional().describe('Of the record that is in the way, where it is known.') }),
  },
  DUPLICATE_LEAD: {
    status: 409,
    type: 'conflict_error',
    title: 'Duplicate lead',
    meaning: 'Another lead has this `email` or `external_id`. `details.id` is that lead.',
    suggestion: 'Update the lead in details.id instead.',
    final: true,
    details: z.object({ id: z.string().describe("The other lead's."), field: z.enum(['email', 'external_id']) }),
  },
  WAITLIST_CLOSED: {
    status: 409,
    type: 'conflict_error',
    title: 'Waitlist closed',
    meaning: 'The waitlist takes no new sign-ups.',
    suggestion: "Set the waitlist's closed to false, if it should take them again.",
    final: true,
  },
  IDEMPOTENCY_IN_PROGRESS: {
    status: 409,
    type: 'idempotency_error',
    title: 'Request in progress',
    meaning: 'The first request with this `Idempotency-Key` is still running.',
    suggestion: 'Retry in a moment with the same Idempotency-Key.',
  },
  IMPORT_IN_PROGRESS: {
    status: 409,
    type: 'conflict_error',
    title: 'Import in progress',
    meaning: "The workspace's last import was still running after a wait of 20 seconds.",
    suggestion: 'Send the file again when that import has ended.',
  },
  REPLY_ERASED: {
    status: 410,
    type: 'idempotency_error',
    title: 'Reply erased',
    meaning: 'The request with this `Idempotency-Key` has run, but its reply was erased with a person who was in it.',
    suggestion: 'Do not send it again.',
  },
  PRECONDITION_FAILED: {
    status: 412,
    type: 'invalid_request_error',
    title: 'Precondition failed',
    meaning: "`If-Match` is not the record's `ETag`: it has changed since. Nothing was written.",
    suggestion: 'Read the record again, and send the change with its new ETag.',
  },
  PAYLOAD_TOO_LARGE: {
    status: 413,
    type: 'invalid_request_error',
    title: 'Payload too large',
    meaning: "The body is over the route's limit: 1 MB, 10 MB for a batch, 500 MB for an import.",
    suggestion: 'Send less in one request.',
  },
  UNSUPPORTED_MEDIA_TYPE: {
    status: 415,
    type: 'invalid_request_error',
    title: 'Unsupported media type',
    meaning: 'The route does not take a body of this `Content-Type`, or the body is compressed.',
    suggestion: 'Send JSON with "Content-Type: application/json".',
  },
  IDEMPOTENCY_MISMATCH: {
    status: 422,
    type: 'idempotency_error',
    title: 'Idempotency key reused',
    meaning: 'This `Idempotency-Key` was used for another path, query or body.',
    suggestion: 'Use a new Idempotency-Key for each new request.',
  },
  RATE_LIMIT_EXCEEDED: {
    status: 429,
    type: 'rate_limit_error',
    title: 'Rate limit exceeded',
    meaning: 'A policy is used up. `details` names it, and `Retry-After` says how long to wait.',
    suggestion: 'Retry after the reset time.',
    // An app's own 429 has none of these.
    details: refusal.partial(),
  },
  TEMPORARILY_BLOCKED: {
    status: 429,
    type: 'rate_limit_error',
    title: 'Temporarily blocked',
    meaning: 'The key kept sending after its refusals, and is shut out for a while.',
    suggestion: 'Stop sending until the reset time, and obey Retry-After from then on.',
    details: refusal,
  },
  HEADERS_TOO_LARGE: {
    status: 431,
    type: 'invalid_request_error',
    title: 'Headers too large',
    meaning: 'The URL and headers are over 16 KB.',
    suggestion: 'Send a shorter URL, or fewer headers and cookies.',
  },
  INTERNAL_ERROR: {
    status: 500,
    type: 'api_error',
    title: 'Internal error',
    meaning: "A fault in the server. Its log has the cause, under the reply's `request_id`.",
    suggestion: "Retry. If it happens again, give the request_id to this server's operator.",
  },
  SERVICE_UNAVAILABLE: {
    status: 503,
    type: 'api_error',
    title: 'Service unavailable',
    meaning: 'The server cannot serve this at the moment, as when its database is away.',
    suggestion: 'Retry after the time in Retry-After.',
  },
} as const satisfies Record<string, ErrorKind>;

export type ErrorCode = keyof typeof ERROR_CODES;

export type DetailsOf<Code extends ErrorCode> = (typeof ERROR_CODES)[Code] extends { details: infer Schema }
  ? z.infer<Schema>
  : Record<string, unknown>;
