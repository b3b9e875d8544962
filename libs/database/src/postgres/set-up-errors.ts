import { StartupError } from '@ropeline/errors';

/** What the operator can do, by the error's code and message. The first that matches is given. */
type Advice = [RegExp, string][];

const CONNECTING: Advice = [
  [
    /^(?:SELF_SIGNED_CERT|DEPTH_ZERO_SELF_SIGNED|UNABLE_TO_(?:VERIFY_LEAF|GET_ISSUER))/,
    "Add sslrootcert=FILE to the URL, naming the certificate of the server's authority.",
  ],
  [/^ERR_TLS_CERT_ALTNAME_INVALID/, "Use the host name that is in the server's certificate."],
  [/^28000 .*no encryption/, 'If the server wants TLS, add sslmode=verify-full to the URL.'],
  [/^08P01 unsupported startup parameter/, 'The pooler refuses it, so take it out of the URL.'],
  [/^ Connection terminated/, 'If this is a pooler, it needs room for 11 connections for each Ropeline process.'],
];

const MIGRATING: Advice = [
  [/^42501 .*extension/, "Have the database's owner run CREATE EXTENSION pg_trgm in it."],
  [/^(?:0A000|58P01) .*extension/, "Install PostgreSQL's contrib package, or have your provider allow pg_trgm."],
  [/^42704 .*gin_trgm_ops/, 'Let this role use the schema that holds pg_trgm: GRANT USAGE ON SCHEMA name TO role'],
  [
    /^(?:3F000|42501 permission denied for schema)/,
    'Give this role a schema on its search_path: GRANT USAGE, CREATE ON SCHEMA public TO role',
  ],
  [/^42501/, "Connect as the role that owns Ropeline's tables, or GRANT that role to this one."],
  [/^25006/, 'Name the primary, with default_transaction_read_only off.'],
];

function adviceFor({ code = '', message }: NodeJS.ErrnoException, advice: Advice): string | undefined {
  return advice.find(([pattern]) => pattern.test(`${code} ${message}`))?.[1];
}

export function explainConnectionError(error: NodeJS.ErrnoException): StartupError {
  const parts = [error.message || error.code, adviceFor(error, CONNECTING)];
  return new StartupError(`DATABASE_URL: cannot connect: ${parts.filter(Boolean).join('. ')}`);
}

/**
 * Turns a statement's failure into a line for the operator, if it comes from how the database is set up. Rights are not checked
 * beforehand, because a role needs few of them once the tables are made.
 */
export function explainSetUpError(error: unknown): unknown {
  if (!(error instanceof Error)) return error;
  const advice = adviceFor(error, MIGRATING);
  return advice ? new StartupError(`DATABASE_URL: ${error.message}. ${advice}`) : error;
}
