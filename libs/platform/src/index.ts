export { type App, manifestOf, tablesOf } from './app';
export { CONFIG, type Config, readConfig } from './config';
export {
  Context,
  Endpoint,
  type EndpointSpec,
  IfMatch,
  Keyless,
  PathParam,
  Public,
  putAlias,
  Requires,
} from './http/decorators';
export { Html, html } from './http/html';
export { addHook, type RoutePlugin } from './http/route';
export { Caps } from './limits/caps';
export { Quotas } from './limits/quotas';
export { CAP_WARNING_JOB, type CapWarning, type Room } from './limits/room';
export { FailureRecorder } from './limits/failure-recorder';
export { rateLimitSchema, rateLimitsOf } from './limits/rate-limit-status';
export { UsageRecorder } from './limits/usage-recorder';
export { describeApi, listPaths } from './openapi/describe-api';
export { PublicUrl } from './public-url';
export { serve } from './serve';
