import type pg from 'pg';
import { PLANNER_SETTINGS } from '../planner-settings';
import { promptly } from './connection';

const SETTINGS = [
  ...PLANNER_SETTINGS,
  // How values are written and read.
  'client_encoding=UTF8',
  'TimeZone=UTC',
  'DateStyle=ISO,MDY',
  'IntervalStyle=postgres',
  'extra_float_digits=1',
  'bytea_output=hex',
  // What a statement means.
  'standard_conforming_strings=on',
  'array_nulls=on',
  'transform_null_equals=off',
  'quote_all_identifiers=off',
  'gin_fuzzy_search_limit=0',
  // A write takes its lock, and must then see what the last holder committed.
  'default_transaction_isolation=read committed',
  // A process that freezes inside a transaction must not hold its locks against the others.
  'idle_in_transaction_session_timeout=15s',
  // The server frees the connections of a machine that has vanished in a minute, and not in two hours.
  'tcp_keepalives_idle=30',
  'tcp_keepalives_interval=10',
  'tcp_keepalives_count=3',
];

const SET_UP = [
  ...SETTINGS.map((setting) => `SET ${setting.replace('=', " = '")}'`),
  // A write is on disk before its reply. Every other value promises that, and some promise more.
  `SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'`,
  // Migrations and backups name the extension's operators without a schema. It comes last, so that no table is made in it.
  `SELECT set_config('search_path', current_setting('search_path') || ', ' || extnamespace::regnamespace, false)
   FROM pg_extension JOIN pg_namespace ON pg_namespace.oid = extnamespace
   WHERE extname = 'pg_trgm' AND nspname <> ALL (current_schemas(true)) AND current_schema() IS NOT NULL`,
].join(';');

/**
 * One round trip for each new connection. SET outranks the URL, the role and the database, and passes through a pooler, which
 * start-up options do not.
 */
export async function applySessionSettings(client: pg.Client): Promise<void> {
  await promptly(client, client.query(SET_UP));
}
