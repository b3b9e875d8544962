export {
  abridgeBatch,
  BATCH_BODY_LIMIT,
  batchPresenter,
  batchReplyOf,
  ifMatchField,
  operationErrorSchema,
  operationsOf,
} from './batch-replies';
export { LookUps } from './look-ups';
export { type Effect, OperationWriter, type Rules, type WriteRequest } from './operation-writer';
export type { Bulk } from './parts';
export { type Finders, WorkingSet } from './working-set';
