import type { Migration } from '@ropeline/database';
import type { QueryRunner } from 'typeorm';

/** Without it, deleting a workspace reads every workspace's records. */
export class IdempotencyRecordsByTenant1798890000004 implements Migration {
  readonly transaction = false;

  async up(runner: QueryRunner): Promise<void> {
    // A build that was cut short leaves an invalid index behind.
    await runner.query('DROP INDEX CONCURRENTLY IF EXISTS idempotency_records_by_tenant');
    await runner.query('CREATE INDEX CONCURRENTLY idempotency_records_by_tenant ON idempotency_records (tenant_id)');
  }
}
