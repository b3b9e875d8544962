import type { Migration } from '@ropeline/database';
import type { QueryRunner } from 'typeorm';

export class DeletedWebhooks1798906000007 implements Migration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE webhooks ADD deleted_at timestamptz(3);
      CREATE INDEX webhooks_deleted ON webhooks (id) WHERE deleted_at IS NOT NULL`);
  }
}
