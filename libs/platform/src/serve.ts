import 'reflect-metadata';
import { setFlagsFromString } from 'node:v8';
import { type INestApplication, Logger } from '@nestjs/common';
import { OperatorToken } from '@ropeline/auth';
import { assertEntitiesListed, type DatabaseLocation, openDatabase } from '@ropeline/database';
import { StartupError } from '@ropeline/errors';
import { readCatalogue } from '@ropeline/plans';
import { RedisSetupError } from '@ropeline/throttler';
import { type App, assertInManifest, tablesOf } from './app';
import { type Config, readConfig } from './config';
import { createHttpApp } from './http/create-http-app';
import { JsonLogger } from './json-logger';
import { offerLocalAccess, withdrawLocalAccess } from './local-access';
import { PlatformModule } from './platform.module';
import { PublicUrl } from './public-url';
import { shutDown, stopSignal } from './shutdown';
import { VERSION } from './version';

/** Left alone, V8 lets garbage pile up to three times the live heap, which a long import turns into hundreds of megabytes. */
const HEAP_GROWTH_PERCENT = 100;

export interface ServeOptions {
  /** The apps whose tables are brought up to date. Default: those that are served. */
  installed?: readonly App[];
  /** Runs once the server listens, and gives lines to show the operator. */
  greet?: (nest: INestApplication, url: string) => Promise<string[]>;
}

/** Serves the apps as the environment says, until a signal stops it. A failure to start ends the process. */
export async function serve(apps: readonly App[], options: ServeOptions = {}): Promise<void> {
  try {
    await serveUntilSignalled(apps, options, readConfig(process.env));
    process.exit(0);
  } catch (error) {
    exitWith(error);
  }
}

async function serveUntilSignalled(
  apps: readonly App[],
  { installed = apps, greet }: ServeOptions,
  config: Config,
): Promise<void> {
  setFlagsFromString(`--heap-growing-percent=${HEAP_GROWTH_PERCENT}`);
  const logger = new JsonLogger(config.LOG_LEVEL);
  Logger.overrideLogger(logger);
  const tables = tablesOf(installed);
  assertInManifest(installed);
  assertEntitiesListed(tables);
  const catalogue = readCatalogue(config.ROPELINE_PLANS);
  await using database = await openDatabase(databaseLocation(config), tables);

  const root = PlatformModule.serving(apps, { config, catalogue, database, installed });
  const nest = await createHttpApp(root, config, logger);
  await nest.init().catch((error: unknown) => {
    throw error instanceof RedisSetupError ? new StartupError(`${redisSettingsIn(config)}: ${error.message}`) : error;
  });
  await nest.listen(config.PORT, config.HOST).catch((error: Error) => {
    throw new StartupError(`HOST, PORT: cannot listen on ${config.HOST}:${config.PORT}: ${error.message}`);
  });

  const signalled = stopSignal();
  const url = await nest.getUrl();
  const publicUrl = (nest.get(PublicUrl).origin = config.ROPELINE_PUBLIC_URL ?? url);
  const names = apps.map(({ name }) => name).join(', ');
  logger.log({ msg: 'Listening', url, apps: names, version: VERSION }, 'Server');

  const operator = nest.get(OperatorToken);
  const isEmbedded = !config.DATABASE_URL;
  if (isEmbedded) offerLocalAccess(config.ROPELINE_DATA_DIR, { url, token: operator.createLocal() });
  const token = await operator.createIfMissing();
  const lines = [
    ...(token ? [`Operator's token (shown only this once): ${token}`, ''] : []),
    ...((await greet?.(nest, publicUrl)) ?? []),
  ];
  console.log([`Ropeline ${VERSION} is serving ${names} at ${url}`, '', ...lines].join('\n'));

  await signalled;
  if (isEmbedded) withdrawLocalAccess(config.ROPELINE_DATA_DIR);
  await shutDown(nest);
}

function databaseLocation({ DATABASE_URL, REDIS_URL, ROPELINE_DATA_DIR }: Config): DatabaseLocation {
  return DATABASE_URL
    ? { url: DATABASE_URL, claim: { alone: !REDIS_URL, onLost: exitWith } }
    : { folder: ROPELINE_DATA_DIR };
}

function redisSettingsIn({ REDIS_SENTINELS }: Config): string {
  return `REDIS_URL, ${REDIS_SENTINELS ? 'REDIS_SENTINELS' : 'REDIS_CLUSTER'}`;
}

function exitWith(error: unknown): never {
  console.error(error instanceof StartupError ? error.message : error);
  process.exit(1);
}
