export type { App } from './app';
export { CONFIG, type Config } from './config';
export { CurrentCaller, Endpoint, type EndpointSpec, PathParam, putAlias } from './http/endpoint.decorator';
export { describeApi } from './openapi/describe-api';
export { PublicUrl } from './public-url';
export { serve } from './serve';
