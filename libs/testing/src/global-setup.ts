import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { openScratchSpace } from './child';
import { embeddedTemplate } from './embedded-template';
import { PostgresServer } from './postgres-server';
import { findProgram, PROGRAMS } from './programs';

/** Starts what all suites share. Their processes find it through the environment. */
export default async function setUp(): Promise<void> {
  const missing = Object.entries(PROGRAMS).filter(([name]) => !findProgram(name));
  const notice = missing
    .map(([name, { suites, install }]) => `${name} is missing, which leaves out ${suites}. To get it: ${install}.`)
    .join('\n');
  if (notice && process.env.CI === 'true') throw new Error(notice);

  // A test that runs Nx or reads a program's output must not inherit the settings of the task that runs it.
  for (const name of Object.keys(process.env).filter((each) => /^(?:NX_|FORCE_COLOR$)/.test(each)))
    Reflect.deleteProperty(process.env, name);

  const removeScratch = openScratchSpace();
  const [postgres, template] = await Promise.all([
    findProgram('initdb') ? PostgresServer.start('fsync=off', 'max_connections=200') : undefined,
    embeddedTemplate(),
  ]);
  process.env.ROPELINE_TEST_EMBEDDED = template;
  if (postgres) process.env.ROPELINE_TEST_POSTGRES = postgres.url;

  const sink = createServer((_, response) => response.writeHead(500).end()).listen(0, '127.0.0.1');
  await once(sink, 'listening');
  process.env.ROPELINE_TEST_SINK = `127.0.0.1:${(sink.address() as AddressInfo).port}`;

  Object.assign(globalThis, {
    async tearDown() {
      sink.close().closeAllConnections();
      await postgres?.stop();
      await removeScratch();
      if (notice) console.warn(`\n${notice}`);
    },
  });
}
