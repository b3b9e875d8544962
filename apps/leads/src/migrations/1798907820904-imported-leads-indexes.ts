import type { Migration } from '@ropeline/database';
import type { QueryRunner } from 'typeorm';

export class ImportedLeadsIndexes1798907820904 implements Migration {
  readonly transaction = false;

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`DROP INDEX CONCURRENTLY IF EXISTS "leads_by_import"`);
    await runner.query(
      `CREATE INDEX CONCURRENTLY "leads_by_import" ON "leads" ("import_id", "created_at", "id") WHERE import_id IS NOT NULL`,
    );
    const fingerprint = String.raw`(coalesce(fingerprint, CASE WHEN coalesce(email, external_id, phone) IS NULL THEN name || E'\x1f\x1f' || coalesce(company, '') END) COLLATE "C")`;
    await runner.query(`DROP INDEX CONCURRENTLY IF EXISTS leads_by_fingerprint`);
    await runner.query(
      `CREATE INDEX CONCURRENTLY leads_by_fingerprint ON leads (${fingerprint}) WHERE ${fingerprint} IS NOT NULL`,
    );
  }
}
