import type { Migration } from '@ropeline/database';
import type { QueryRunner } from 'typeorm';

export class Usage1798848000000 implements Migration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      -- Each request is counted at every grain, under its key and again under the key '', which stands for all the tenant's.
      CREATE TABLE usage (
        tenant_id integer NOT NULL REFERENCES tenants ON DELETE CASCADE,
        grain text COLLATE "C" NOT NULL,
        key_id text COLLATE "C" NOT NULL,
        bucket timestamptz NOT NULL,
        endpoint text COLLATE "C" NOT NULL,
        status smallint NOT NULL,
        allowed bigint NOT NULL,
        refused bigint NOT NULL,
        over_limit bigint NOT NULL,
        PRIMARY KEY (tenant_id, grain, key_id, bucket, endpoint, status)
      ) WITH (fillfactor = 80);
      CREATE INDEX usage_by_time ON usage (tenant_id, grain, bucket);

      -- Lets a write whose commit was never confirmed be sent again, and count once.
      CREATE TABLE usage_batches (id text PRIMARY KEY, written_at timestamptz NOT NULL DEFAULT now());

      CREATE TABLE alerts (
        id text COLLATE "C" PRIMARY KEY,
        tenant_id integer NOT NULL REFERENCES tenants ON DELETE CASCADE,
        type text NOT NULL,
        key_id text NOT NULL,
        policy text,
        message text NOT NULL,
        created_at timestamptz(3) NOT NULL
      );
      CREATE INDEX alerts_by_tenant ON alerts (tenant_id, created_at, id);
      CREATE INDEX alerts_by_age ON alerts (created_at, id);

      CREATE TABLE alert_silences (topic text COLLATE "C" PRIMARY KEY, until timestamptz NOT NULL);`);
  }
}
