import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';

const DEBIAN_POSTGRES = '/usr/lib/postgresql';

const CONDA_INSTALL = 'micromamba create --prefix .python --file libs/sdk-python/environment.yml';

/** Programs that some suites need, and that npm cannot install. */
export const PROGRAMS = {
  'redis-server': {
    suites: 'the Redis suites, and the API suite on PostgreSQL',
    install: 'apt-get install redis-server, or brew install redis',
  },
  initdb: { suites: 'the PostgreSQL suites', install: 'apt-get install postgresql, or brew install postgresql' },
  pgbouncer: { suites: "the pooler's suite", install: 'apt-get install pgbouncer, or brew install pgbouncer' },
  python: { suites: "the Python SDK's suite", install: CONDA_INSTALL },
  mailpit: { suites: 'the suites that send mail', install: `${CONDA_INSTALL}, or brew install mailpit` },
  openssl: { suites: 'the suite of Redis over TLS', install: 'apt-get install openssl, or brew install openssl' },
  nginx: { suites: "the gateway's suite", install: 'apt-get install nginx-light, or brew install nginx' },
  chromium: { suites: 'the browser suites', install: 'apt-get install chromium, or put chromium on the PATH' },
};

export type Program = keyof typeof PROGRAMS;

export function findProgram(name: string): string | undefined {
  // Any other Python would lack the packages that the suite needs.
  if (name === 'python') return [resolve('.python/bin/python')].find((path) => existsSync(path));
  // Debian keeps the server's programs off the PATH.
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  const folders = [
    // To try other versions than the system's.
    ...(process.env.ROPELINE_TEST_PROGRAMS?.split(delimiter) ?? []),
    ...versions.map((version) => join(DEBIAN_POSTGRES, version, 'bin')),
    ...(process.env.PATH ?? '').split(delimiter),
    '/usr/sbin',
    resolve('.python/bin'),
  ];
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

export function hasPrograms(...names: Program[]): boolean {
  return names.every((name) => findProgram(name));
}
