import { newId, prepared, type Statement } from '@ropeline/database';
import type { Event } from './event-types';

/** SQL that tells whether a tenant has a webhook, so that a hot write can ask with its lock and spare making its events. */
export function hasWebhooks(tenantColumn: string): string {
  return `EXISTS (SELECT FROM webhooks WHERE webhooks.tenant_id = ${tenantColumn} AND enabled)`;
}

/** Queues a delivery to each webhook that wants the event. Run it in the transaction that causes the events. */
export function publishing(events: readonly Event[]): Statement[] {
  if (events.length === 0) return [];
  const timestamp = new Date();
  const rows = events.map(({ tenantId, type, data, subject }) => {
    const id = newId('evt');
    return { id, tenant_id: tenantId, type, subject, payload: JSON.stringify({ id, type, timestamp, data }) };
  });
  // The lock makes a webhook that is being deleted drop out of the join, where it would otherwise fail the write.
  const sql = prepared(
    `INSERT INTO deliveries (id, webhook_id, event_id, event_type, subject, payload, created_at)
     SELECT 'dlv_' || substr(event.id, 5) || right(webhooks.id, 8), webhooks.id, event.id, type, subject, payload, $2
     FROM json_to_recordset($1) event (id text, tenant_id integer, type text, subject text, payload text)
     JOIN webhooks ON webhooks.tenant_id = event.tenant_id AND enabled AND type = ANY(events)
     FOR KEY SHARE OF webhooks`,
  );
  return [{ sql, parameters: [JSON.stringify(rows), timestamp] }];
}

/** Erases the logged payloads about the subjects that start so. One that is still to be delivered is erased after that. */
export function forgetting(subjects: readonly string[]): Statement[] {
  if (subjects.length === 0) return [];
  const sql = prepared(`UPDATE deliveries SET is_forgotten = true, payload = CASE status WHEN 'pending' THEN payload END
     WHERE id = ANY(ARRAY(
       SELECT id FROM unnest($1::text[]) prefix,
       LATERAL (SELECT id FROM deliveries WHERE subject >= prefix AND subject < prefix || '~' AND NOT is_forgotten OFFSET 0) found))`);
  return [{ sql, parameters: [subjects] }];
}
