import type { Migration } from '@ropeline/database';
import type { QueryRunner } from 'typeorm';

export class JobsOfNoTenant1799070000000 implements Migration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE jobs ALTER tenant_id DROP NOT NULL');
  }
}
