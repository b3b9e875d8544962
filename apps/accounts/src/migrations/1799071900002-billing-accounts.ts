import type { Migration } from '@ropeline/database';
import type { QueryRunner } from 'typeorm';

export class BillingAccounts1799071900002 implements Migration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE billing_accounts (
        workspace_id text COLLATE "C" PRIMARY KEY,
        token text COLLATE "C" NOT NULL,
        customer_id text COLLATE "C",
        plan text,
        status text,
        period_end timestamptz(3),
        cancel_at timestamptz(3),
        grace_ends_at timestamptz(3),
        visited_at timestamptz(3) NOT NULL,
        problem text
      );
      CREATE UNIQUE INDEX billing_accounts_by_customer ON billing_accounts (customer_id);
      CREATE INDEX billing_accounts_with_problems ON billing_accounts (workspace_id) WHERE problem IS NOT NULL;`);
  }
}
