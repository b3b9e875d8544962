import type { Migration } from '@ropeline/database';
import type { QueryRunner } from 'typeorm';

export class RankingsAndFailedRequests1799071000003 implements Migration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE usage_totals (
        grain text COLLATE "C" NOT NULL,
        bucket timestamptz NOT NULL,
        endpoint text COLLATE "C" NOT NULL,
        status smallint NOT NULL,
        allowed bigint NOT NULL,
        refused bigint NOT NULL,
        over_limit bigint NOT NULL,
        PRIMARY KEY (grain, bucket, endpoint, status)
      ) WITH (fillfactor = 80);
      INSERT INTO usage_totals
      SELECT grain, bucket, endpoint, status, sum(allowed), sum(refused), sum(over_limit) FROM usage WHERE key_id = '' GROUP BY 1, 2, 3, 4;

      CREATE TABLE workspace_usage (
        workspace_id text COLLATE "C" NOT NULL REFERENCES workspaces ON DELETE CASCADE,
        grain text COLLATE "C" NOT NULL,
        bucket timestamptz NOT NULL,
        requests bigint NOT NULL,
        refused bigint NOT NULL,
        over_limit bigint NOT NULL,
        PRIMARY KEY (workspace_id, grain, bucket)
      );
      INSERT INTO workspace_usage
      SELECT workspace_id, grain, bucket, sum(allowed + refused + over_limit), sum(refused), sum(over_limit)
      FROM usage JOIN tenants ON id = tenant_id WHERE key_id = '' GROUP BY 1, 2, 3;
      CREATE INDEX workspace_usage_by_requests ON workspace_usage (grain, bucket, requests);
      CREATE INDEX workspace_usage_by_refused ON workspace_usage (grain, bucket, refused) WHERE refused > 0;

      CREATE TABLE failed_requests (
        request_id text COLLATE "C" PRIMARY KEY,
        tenant_id integer REFERENCES tenants ON DELETE CASCADE,
        key_id text COLLATE "C",
        member_id text COLLATE "C",
        method text NOT NULL,
        route text,
        status smallint NOT NULL,
        code text NOT NULL,
        message text NOT NULL,
        created_at timestamptz(3) NOT NULL
      );
      CREATE INDEX failed_requests_by_tenant ON failed_requests (tenant_id, created_at, request_id);
      CREATE INDEX failed_requests_by_age ON failed_requests (created_at, request_id)`);
  }
}
