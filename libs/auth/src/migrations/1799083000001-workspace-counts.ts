import type { Migration } from '@ropeline/database';
import type { QueryRunner } from 'typeorm';

export class WorkspaceCounts1799083000001 implements Migration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE workspace_counts (shard text COLLATE "C" PRIMARY KEY, workspaces integer NOT NULL);
      INSERT INTO workspace_counts SELECT right(id, 1), count(*) FROM workspaces WHERE deleted_at IS NULL GROUP BY 1`);
  }
}
