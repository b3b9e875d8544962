import type { Migration } from '@ropeline/database';
import type { QueryRunner } from 'typeorm';

export class BillingDays1799071900000 implements Migration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE workspaces ADD period_start timestamptz(3)');
  }
}
