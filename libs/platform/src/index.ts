export type { App } from './app';
export { CONFIG, type Config, readConfig } from './config';
export {
  CurrentCaller,
  Endpoint,
  type EndpointSpec,
  PathParam,
  Public,
  putAlias,
  Riders,
} from './http/endpoint.decorator';
export { BATCH_BODY_LIMIT, batchReply, batchReplyOf, operationsOf } from './http/batches';
export { UploadedCsv } from './http/import-routes';
export { Keyless, type KeylessGate } from './http/keyless-routes';
export { FormLimits } from './limits/form-limits';
export { UsageRecorder } from './limits/usage-recorder';
export { describeApi } from './openapi/describe-api';
export { PublicUrl } from './public-url';
export { PLATFORM_SCHEMAS, serve } from './serve';
