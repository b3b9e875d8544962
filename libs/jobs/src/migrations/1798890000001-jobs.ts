import type { Migration } from '@ropeline/database';
import type { QueryRunner } from 'typeorm';

export class Jobs1798890000001 implements Migration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE jobs (
        id text COLLATE "C" PRIMARY KEY,
        tenant_id integer NOT NULL REFERENCES tenants ON DELETE CASCADE,
        type text COLLATE "C" NOT NULL,
        queue text COLLATE "C" NOT NULL,
        payload json NOT NULL,
        attempts integer NOT NULL,
        run_at timestamptz(3),
        error text,
        failed_at timestamptz(3)
      );
      CREATE INDEX jobs_failed ON jobs (failed_at) WHERE failed_at IS NOT NULL;
      CREATE INDEX jobs_by_queue ON jobs (tenant_id, type, queue, run_at, id);`);
  }
}
