import type { Migration } from '@ropeline/database';
import type { QueryRunner } from 'typeorm';

export class Mentions1798906000008 implements Migration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(
      'ALTER TABLE idempotency_records ADD mentions integer[], ADD part_size integer, ALTER sealed_body DROP NOT NULL',
    );
  }
}
