import type { Migration } from '@ropeline/database';
import type { QueryRunner } from 'typeorm';

export class EtagsAndDeletedWorkspaces1798906000006 implements Migration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE workspaces ADD etag text NOT NULL DEFAULT '0', ADD deleted_at timestamptz(3);
      CREATE INDEX workspaces_deleted ON workspaces (id) WHERE deleted_at IS NOT NULL`);
  }
}
