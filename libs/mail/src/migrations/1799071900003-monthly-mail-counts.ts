import type { Migration } from '@ropeline/database';
import type { QueryRunner } from 'typeorm';

export class MonthlyMailCounts1799071900003 implements Migration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE mails ADD is_charged boolean NOT NULL DEFAULT false;
      CREATE TABLE monthly_mail_counts (
        tenant_id integer PRIMARY KEY REFERENCES tenants ON DELETE CASCADE,
        mails integer NOT NULL,
        resets_at timestamptz(3) NOT NULL
      );`);
  }
}
