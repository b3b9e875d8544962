export { abridgeBatch, BATCH_BODY_LIMIT, batchReply, batchReplyOf, operationsOf } from './batch-replies';
export { LookUps } from './look-ups';
export { type Effect, OperationWriter, type Rules, type WriteRequest } from './operation-writer';
export { WorkingSet } from './working-set';
