export { addToLeads } from './add-to-leads';
export { sendInBatches } from './batches';
export { Ropeline } from './client';
export {
  APIConnectionError,
  APIConnectionTimeoutError,
  APIError,
  APIUserAbortError,
  AuthenticationError,
  BadRequestError,
  type CodedError,
  ConflictError,
  InternalServerError,
  NotFoundError,
  PermissionDeniedError,
  RateLimitError,
  RopelineError,
  UnprocessableEntityError,
  WebhookVerificationError,
} from './errors';
export type * from './generated/resources';
export type * from './options';
export type { RateLimitState } from './pacing/rate-limit-state';
export type { Upload } from './transport/operation';
export type { APIPromise, Page, PagePromise, Reply } from './transport/results';
export { erasePerson, exportPerson } from './person';
export { signWebhook, verifyWebhook } from './webhooks';
