import type { Migration } from '@ropeline/database';
import type { QueryRunner } from 'typeorm';

export class IdempotencyRecords1798848000000 implements Migration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE idempotency_records (
        id text COLLATE "C" PRIMARY KEY,
        -- Null for the operator.
        tenant_id integer REFERENCES tenants ON DELETE CASCADE,
        fingerprint text NOT NULL,
        status smallint NOT NULL,
        sealed_body text NOT NULL,
        expires_at timestamptz(3) NOT NULL
      );
      ALTER TABLE idempotency_records ALTER sealed_body SET STORAGE EXTERNAL;
      CREATE INDEX idempotency_records_by_expiry ON idempotency_records (expires_at);`);
  }
}
