import type { Migration } from '@ropeline/database';
import type { QueryRunner } from 'typeorm';

export class DeliveriesAsJobs1798890000003 implements Migration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      -- First, so that no delivery is added between the copy and the drop.
      LOCK webhooks, deliveries;

      CREATE TABLE events (
        id text COLLATE "C" PRIMARY KEY,
        tenant_id integer NOT NULL REFERENCES tenants ON DELETE CASCADE,
        subject text COLLATE "C",
        payload text NOT NULL,
        is_forgotten boolean NOT NULL DEFAULT false,
        created_at timestamptz(3) NOT NULL
      );
      INSERT INTO events
      SELECT event_id, tenant_id, subject, payload, is_forgotten, deliveries.created_at
      FROM deliveries JOIN webhooks ON webhooks.id = webhook_id WHERE payload IS NOT NULL ON CONFLICT DO NOTHING;
      CREATE INDEX events_by_tenant ON events (tenant_id, created_at);
      CREATE INDEX events_by_subject ON events (subject) WHERE NOT is_forgotten;
      CREATE INDEX events_forgotten ON events (id) WHERE is_forgotten;

      INSERT INTO jobs (id, tenant_id, type, queue, payload, attempts, run_at)
      SELECT deliveries.id, tenant_id, 'webhooks.deliver', webhook_id, '{}', least(attempts, 10), next_attempt_at
      FROM deliveries JOIN webhooks ON webhooks.id = webhook_id WHERE status = 'pending' AND enabled;

      ALTER TABLE deliveries DROP subject, DROP payload, DROP is_forgotten, ALTER event_id TYPE text COLLATE "C";
      CREATE INDEX deliveries_by_event ON deliveries (event_id);

      -- Who made a webhook was not recorded. It follows later apps only if every key that could have made it has every scope.
      ALTER TABLE webhooks ADD all_events_of text[] NOT NULL DEFAULT '{}';
      UPDATE webhooks SET all_events_of = CASE
        WHEN EXISTS (
          SELECT FROM api_keys JOIN tenants USING (workspace_id)
          WHERE tenants.id = tenant_id AND api_keys.environment IN ('production', tenants.environment)
            AND api_keys.created_at <= webhooks.updated_at AND NOT '*' = ANY(scopes)
            AND scopes @> '{leads:read, subscribers:read, account:read, account:write}')
        THEN '{leads:read, subscribers:read, account:read}' ELSE '{*}'::text[] END
      WHERE cardinality(events) = 13;`);
  }
}
