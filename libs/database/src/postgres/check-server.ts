import { StartupError } from '@ropeline/errors';
import pg from 'pg';
import { connectionTo, promptly } from './connection';
import { explainConnectionError } from './set-up-errors';

const OLDEST_POSTGRES = 15;
const POOLER_ROUNDS = 10;

const FACTS = `SELECT current_setting('server_version_num')::int / 10000 AS version, current_setting('server_encoding') AS encoding,
  current_setting('transaction_read_only')::bool AS "isReadOnly", pg_backend_pid() AS pid`;

interface Facts {
  version: number;
  encoding: string;
  isReadOnly: boolean;
  pid: number;
}

/** Refuses a server that Ropeline cannot work on. It sets nothing, since a pooler might pass that on to its other clients. */
export async function checkServer(url: string, mustWrite: boolean): Promise<void> {
  const problem = await findProblem(url, mustWrite).catch((error: Error) => {
    throw explainConnectionError(error);
  });
  if (problem) throw new StartupError(`DATABASE_URL: ${problem}`);
}

async function findProblem(url: string, mustWrite: boolean): Promise<string | undefined> {
  await using probe = await openProbe(url);
  const { version, encoding, isReadOnly, pid } = await probe.ask();
  if (version < OLDEST_POSTGRES) return `Ropeline needs PostgreSQL ${OLDEST_POSTGRES} or later.`;
  if (encoding !== 'UTF8')
    return `the database's encoding is ${encoding}. Make one with: CREATE DATABASE name TEMPLATE template0 ENCODING 'UTF8' LOCALE 'C.UTF-8'`;
  if (mustWrite && isReadOnly)
    return 'the database is read-only. Name the primary, with default_transaction_read_only off.';
  // A pooler greets its clients with a process id that it has made up.
  if (probe.greetedBy === pid) return undefined;

  // A quiet pooler that shares connections lends ours to the other client. A busy one soon gives us another.
  await using other = await openProbe(url);
  for (let round = 0; round < POOLER_ROUNDS; round += 1) {
    if ((await other.ask()).pid === pid || (await probe.ask()).pid !== pid)
      return 'this pooler shares connections among clients. Put it in session mode (pool_mode = session), or connect to PostgreSQL itself.';
  }
  return undefined;
}

async function openProbe(url: string) {
  const client = new pg.Client(connectionTo(url));
  // The statement in flight fails with the same error.
  client.on('error', () => undefined);
  await client.connect();
  return {
    greetedBy: (client as pg.Client & { processID: number }).processID,
    ask: async () => (await promptly(client, client.query<Facts>(FACTS))).rows[0]!,
    [Symbol.asyncDispose]: () => client.end(),
  };
}
