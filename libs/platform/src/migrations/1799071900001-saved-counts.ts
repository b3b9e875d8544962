import type { Migration } from '@ropeline/database';
import type { QueryRunner } from 'typeorm';

export class SavedCounts1799071900001 implements Migration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE saved_counts (
        workspace_id text COLLATE "C" NOT NULL REFERENCES workspaces ON DELETE CASCADE,
        name text COLLATE "C" NOT NULL,
        generation text NOT NULL,
        buckets json NOT NULL,
        expires_at timestamptz(3) NOT NULL,
        PRIMARY KEY (workspace_id, name)
      ) WITH (fillfactor = 80)`);
  }
}
