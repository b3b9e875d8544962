import type { Migration } from '@ropeline/database';
import type { QueryRunner } from 'typeorm';

export class ImportedLeads1798907820903 implements Migration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`ALTER TABLE "leads" ADD "import_id" text COLLATE "C"`);
    await runner.query(`ALTER TABLE "leads" ADD "fingerprint" text COLLATE "C"`);
  }
}
