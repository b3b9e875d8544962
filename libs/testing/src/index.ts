export { ApiClient, dataOf, times } from './api-client';
export { Child, eventually, freePort, inScratchSpace, scratchFolder } from './child';
export {
  copyEmptyEmbeddedDatabase,
  Installation,
  type Mode,
  NO_LIMITS,
  OPERATOR_TOKEN,
  ropeline,
  Server,
  SINK_URL,
} from './installation';
export { Mailpit, useMailpit } from './mailpit';
export { createDatabase, PostgresServer, sql } from './postgres-server';
export { findProgram, hasPrograms } from './programs';
export { certificateForLocalhost, RedisServer, tlsSettings } from './redis-server';
export { describeMode, describeWith, inBothModes, useServer } from './suites';
export { launchChromium, useBrowser } from './browser';
export { packLib, projectWith } from './packages';
export { Receiver } from './receiver';
export { StripeStandIn, useStripe } from './stripe/stand-in';
export { exampleOf } from './examples';
export { OPENAPI, OPERATIONS, PLAN_CATEGORIES, resolved, SCOPES } from './openapi';
export { FurnishedWorkspace, useServerWithOwnToken } from './walks';
export { SessionClient, tokenIn } from './session-client';
