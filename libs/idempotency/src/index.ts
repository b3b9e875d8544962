export { Attempt, type StoredReply } from './attempt';
export { Idempotency } from './idempotency';
export { IDEMPOTENCY_TABLES } from './idempotency-record.entity';
export { eraseRepliesStatement } from './mentions';
