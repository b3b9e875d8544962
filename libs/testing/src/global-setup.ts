import { Child, openScratchSpace, scratchFolder } from './child';
import { PostgresServer } from './postgres-server';
import { findProgram, PROGRAMS } from './programs';

const CREATE_CLUSTER = `const { PGlite } = await import('@electric-sql/pglite'); await (await PGlite.create(process.argv[1])).close();`;

/** Starts what all suites share. Their processes find it through the environment. */
export default async function setUp(): Promise<void> {
  const missing = Object.entries(PROGRAMS).filter(([name]) => !findProgram(name));
  const notice = missing
    .map(([name, { suites, install }]) => `${name} is missing, which leaves out ${suites}. To get it: ${install}.`)
    .join('\n');
  if (notice && process.env.CI === 'true') throw new Error(notice);

  const removeScratch = openScratchSpace();
  const template = (process.env.ROPELINE_TEST_EMBEDDED = scratchFolder());
  const [postgres] = await Promise.all([
    findProgram('initdb') ? PostgresServer.start('fsync=off', 'max_connections=200') : undefined,
    new Child(process.execPath, ['--input-type=module', '-e', CREATE_CLUSTER, template]).succeeded(),
  ]);
  if (postgres) process.env.ROPELINE_TEST_POSTGRES = postgres.url;

  Object.assign(globalThis, {
    async tearDown() {
      await postgres?.stop();
      removeScratch();
      if (notice) console.warn(`\n${notice}`);
    },
  });
}
