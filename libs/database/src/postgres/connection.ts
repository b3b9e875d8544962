import type pg from 'pg';

/** Also bounds the wait for a free connection, so that overload ends in a 503 and not in a queue. */
export const CONNECT_TIMEOUT_MS = 3_000;

/** What all of a process's connections have in common. */
export function connectionTo(url: string): pg.ClientConfig {
  return {
    // node-postgres takes these modes for verify-full, and warns at length that its next major version will not.
    connectionString: url.includes('uselibpqcompat=true')
      ? url
      : url.replace(/([?&]sslmode=)(?:prefer|require|verify-ca)\b/, '$1verify-full'),
    application_name: 'ropeline',
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
    // The system's default is two hours, and a firewall forgets an idle connection long before.
    keepAliveInitialDelayMillis: 30_000,
    // Statements that are started together run in order, without a round trip between them.
    pipeline: true,
  };
}

/** For a connection's first statements. A pooler lets a client in at once, and keeps it waiting here if it has no room. */
export async function promptly<Result>(client: pg.Client, work: Promise<Result>): Promise<Result> {
  const timer = setTimeout(() => client.connection.stream.destroy(), CONNECT_TIMEOUT_MS);
  return work.finally(() => clearTimeout(timer));
}
