import type { Migration } from '@ropeline/database';
import type { QueryRunner } from 'typeorm';

export class ChangeGaps1798890000005 implements Migration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE lead_change_gaps (
        tenant_id integer NOT NULL REFERENCES lead_books ON DELETE CASCADE,
        first bigint NOT NULL,
        last bigint NOT NULL,
        PRIMARY KEY (tenant_id, first)
      )`);
  }
}
