import { type InTurn, newId, prepared, runAll, type Statement } from '@ropeline/database';
import { enqueueSql } from '@ropeline/jobs';
import { type EventType, EVERY_SCOPE, scopesOfEvent } from '@ropeline/manifest';
import type { EntityManager } from 'typeorm';
import { DELIVERY_JOB } from './delivery-job';
import type { Event, Subject } from './events';
import { IS_PENDING } from './webhook.entities';

/** A condition on a webhook, given an `event` with its tenant, type and scopes. */
const WANTS_EVENT =
  'webhooks.tenant_id = event.tenant_id AND enabled AND (type = ANY(events) OR scopes && all_events_of)';
const scopesOf = (type: EventType) => [EVERY_SCOPE, ...scopesOfEvent(type)];

/** The lock makes a webhook that is being deleted drop out, where it would otherwise fail the write. */
const PUBLISH = prepared(`
  WITH given AS (
    SELECT *, ARRAY(SELECT id FROM webhooks WHERE ${WANTS_EVENT} FOR KEY SHARE) AS webhook_ids
    FROM json_to_recordset($1) event (id text, tenant_id integer, type text, scopes text[], subject text, payload text)),
  wanted AS (
    SELECT 'dlv_' || substr(id, 5) || right(webhook_id, 8) AS id, id AS event_id, webhook_id, tenant_id, type
    FROM given, unnest(webhook_ids) webhook_id),
  stored AS (
    INSERT INTO events (id, tenant_id, subject, payload, created_at)
    SELECT id, tenant_id, subject, payload, $2 FROM given WHERE cardinality(webhook_ids) > 0),
  logged AS (
    INSERT INTO deliveries (id, webhook_id, event_id, event_type, created_at) SELECT id, webhook_id, event_id, type, $2 FROM wanted)
  ${enqueueSql(DELIVERY_JOB, `SELECT id, tenant_id, webhook_id, '{}'::json, 0, now() FROM wanted`)}`);

/** @param limit For each subject. */
const forgetSql = (limit: number | 'ALL') =>
  prepared(`
  WITH found AS (
    SELECT DISTINCT found.* FROM unnest($1::int[], $2::text[]) gone (tenant_id, subject), LATERAL (
      SELECT id, ${IS_PENDING} AS is_pending FROM events
      WHERE subject >= gone.subject AND subject < gone.subject || '0' AND starts_with(subject || '/', gone.subject || '/')
        AND tenant_id + 0 = gone.tenant_id AND NOT is_forgotten LIMIT ${limit} OFFSET 0) found),
  erased AS (DELETE FROM events WHERE id = ANY(ARRAY(SELECT id FROM found WHERE NOT is_pending))),
  marked AS (UPDATE events SET is_forgotten = true WHERE id = ANY(ARRAY(SELECT id FROM found WHERE is_pending)))
  SELECT FROM found LIMIT 1`);
const FORGET = forgetSql('ALL');

/** SQL that counts a tenant's webhooks, so that a hot write can ask with its lock, and make no events where there is none. */
export function webhookCount(tenantColumn: string): string {
  return `(SELECT count(*)::int FROM webhooks WHERE webhooks.tenant_id = ${tenantColumn} AND enabled)`;
}

/** Queues a delivery to each webhook that wants the event. Call it in the transaction that causes the events. */
export function publish(manager: EntityManager, ...events: Event[]): Promise<void> {
  return runAll(manager, publishStatements(events));
}

export function publishStatements(events: readonly Event[]): Statement[] {
  if (events.length === 0) return [];
  const timestamp = new Date();
  const rows = events.map(({ tenantId, type, data, subject }) => {
    const id = newId('evt');
    const scopes = scopesOf(type);
    return { id, tenant_id: tenantId, type, scopes, subject, payload: JSON.stringify({ id, type, timestamp, data }) };
  });
  return [{ sql: PUBLISH, parameters: [JSON.stringify(rows), timestamp] }];
}

/** Erases the payloads about a subject. One that is still to be delivered is erased after that. */
export function forget(manager: EntityManager, tenantId: number, subject: string): Promise<void> {
  return runAll(manager, forgetStatements([{ tenantId, subject }]));
}

/** As `forget`, a few at a time, for a subject with many under it. */
export async function forgetInTurns(inTurn: InTurn, tenantId: number, subject: string): Promise<void> {
  while ((await inTurn<unknown[]>(forgetSql(500), [[tenantId], [subject]])).length > 0);
}

export function forgetStatements(subjects: readonly Subject[]): Statement[] {
  if (subjects.length === 0) return [];
  return [
    { sql: FORGET, parameters: [subjects.map(({ tenantId }) => tenantId), subjects.map(({ subject }) => subject)] },
  ];
}

/** Erases a tenant's payloads that no webhook has a delivery of, a few at a time. */
export async function deleteUnusedEvents(inTurn: InTurn, tenantId: number): Promise<void> {
  const sql = `
    WITH next AS (
      SELECT max(created_at) AS until FROM (
        SELECT created_at FROM events WHERE tenant_id = $1 AND created_at > $2 ORDER BY 1 LIMIT 1000) lot),
    erased AS (
      DELETE FROM events WHERE tenant_id = $1 AND created_at > $2 AND created_at <= (SELECT until FROM next)
        AND NOT EXISTS (SELECT FROM deliveries WHERE event_id = events.id))
    SELECT until FROM next`;
  for (let after: Date | null = new Date(0); after;)
    [{ until: after }] = await inTurn<[{ until: Date | null }]>(sql, [tenantId, after]);
}
