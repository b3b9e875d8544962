import type { Migration } from '@ropeline/database';
import type { QueryRunner } from 'typeorm';

export class EtagsAndTagCounts1798906000001 implements Migration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE leads ADD etag text NOT NULL DEFAULT '0';
      ALTER TABLE lead_deletions ADD external_id text COLLATE "C";

      CREATE TABLE lead_tag_counts (
        tenant_id integer NOT NULL REFERENCES lead_books ON DELETE CASCADE,
        tag text COLLATE "C" NOT NULL,
        leads integer NOT NULL,
        PRIMARY KEY (tenant_id, tag)
      ) WITH (fillfactor = 50);
      INSERT INTO lead_tag_counts SELECT tenant_id, tag, count(*) FROM lead_tags GROUP BY 1, 2`);
  }
}
