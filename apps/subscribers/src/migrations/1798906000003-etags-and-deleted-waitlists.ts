import type { Migration } from '@ropeline/database';
import type { QueryRunner } from 'typeorm';

export class EtagsAndDeletedWaitlists1798906000003 implements Migration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE subscribers ADD etag text NOT NULL DEFAULT '0';
      ALTER TABLE waitlists ADD etag text NOT NULL DEFAULT '0', ADD deleted_at timestamptz(3);
      CREATE INDEX waitlists_deleted ON waitlists (id) WHERE deleted_at IS NOT NULL`);
  }
}
