import type { Migration } from '@ropeline/database';
import type { QueryRunner } from 'typeorm';

export class Webhooks1798848000000 implements Migration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE webhooks (
        id text COLLATE "C" PRIMARY KEY,
        tenant_id integer NOT NULL REFERENCES tenants ON DELETE CASCADE,
        url text NOT NULL,
        events text[] NOT NULL,
        secret text NOT NULL,
        enabled boolean NOT NULL,
        disabled_reason text,
        failing_since timestamptz(3),
        created_at timestamptz(3) NOT NULL,
        updated_at timestamptz(3) NOT NULL
      );
      CREATE INDEX webhooks_by_tenant ON webhooks (tenant_id, created_at, id);

      -- Both the outbox and the log.
      CREATE TABLE deliveries (
        id text COLLATE "C" PRIMARY KEY,
        webhook_id text COLLATE "C" NOT NULL REFERENCES webhooks ON DELETE CASCADE,
        event_id text NOT NULL,
        event_type text NOT NULL,
        subject text COLLATE "C",
        payload text,
        is_forgotten boolean NOT NULL DEFAULT false,
        status text NOT NULL DEFAULT 'pending',
        attempts integer NOT NULL DEFAULT 0,
        next_attempt_at timestamptz(3) DEFAULT now(),
        last_attempt_at timestamptz(3),
        response_status integer,
        error text,
        created_at timestamptz(3) NOT NULL
      );
      CREATE INDEX deliveries_due ON deliveries (webhook_id, next_attempt_at, id) WHERE next_attempt_at IS NOT NULL;
      CREATE INDEX deliveries_by_webhook ON deliveries (webhook_id, created_at, id);
      CREATE INDEX deliveries_by_subject ON deliveries (subject) WHERE NOT is_forgotten;`);
  }
}
