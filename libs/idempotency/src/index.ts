export { Attempt, type StoredReply } from './attempt';
export { Idempotency } from './idempotency';
export { idempotencySchema } from './idempotency.schema';
