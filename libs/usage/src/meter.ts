import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Scheduler } from '@ropeline/database';
import { DataSource } from 'typeorm';
import { GRAINS, UsageBatch, UsageCount, UsageTotal, WorkspaceUsage } from './usage.entities';

const WRITE_INTERVAL_MS = 3_000;
const ROWS_AT_ONCE = 500;

const adding = (table: string, ...columns: string[]) =>
  `DO UPDATE SET ${columns.map((column) => `${column} = ${table}.${column} + excluded.${column}`).join(', ')}`;
const SUMS = 'sum(allowed), sum(refused), sum(over_limit)';

/** Each table is written in key order, so that processes which count the same rows cannot deadlock. */
const SAVE = `
  WITH fresh AS (INSERT INTO usage_batches (id) VALUES ($1) ON CONFLICT DO NOTHING RETURNING id),
  counts AS MATERIALIZED (
    SELECT tally.*, workspace_id, grain, date_trunc(grain, to_timestamp(minute * 60), 'UTC') AS bucket
    FROM fresh, unnest($3::text[]) grain,
      json_to_recordset($2) tally (tenant_id int, key_id text, minute bigint, endpoint text, status int, allowed int, refused int, over_limit int)
      JOIN tenants ON tenants.id = tenant_id),
  of_all AS (
    INSERT INTO usage_totals (grain, bucket, endpoint, status, allowed, refused, over_limit)
    SELECT grain, bucket, endpoint, status, ${SUMS} FROM counts GROUP BY 1, 2, 3, 4 ORDER BY 1, 2, 3, 4
    ON CONFLICT (grain, bucket, endpoint, status) ${adding('usage_totals', 'allowed', 'refused', 'over_limit')}),
  of_workspaces AS (
    INSERT INTO workspace_usage (workspace_id, grain, bucket, requests, refused, over_limit)
    SELECT workspace_id, grain, bucket, sum(allowed + refused + over_limit), sum(refused), sum(over_limit)
    FROM counts GROUP BY 1, 2, 3 ORDER BY 1, 2, 3
    ON CONFLICT (workspace_id, grain, bucket) ${adding('workspace_usage', 'requests', 'refused', 'over_limit')})
  INSERT INTO usage (tenant_id, grain, key_id, bucket, endpoint, status, allowed, refused, over_limit)
  SELECT tenant_id, grain, counted_key, bucket, endpoint, status, ${SUMS}
  FROM counts, LATERAL (VALUES (key_id), ('')) keys (counted_key) GROUP BY 1, 2, 3, 4, 5, 6 ORDER BY 1, 2, 3, 4, 5, 6
  ON CONFLICT (tenant_id, grain, key_id, bucket, endpoint, status) ${adding('usage', 'allowed', 'refused', 'over_limit')}`;

/** `over_limit` is a request that a monitoring policy would have refused. */
export type Outcome = 'allowed' | 'refused' | 'over_limit';

interface Tally extends Record<Outcome, number> {
  tenant_id: number;
  key_id: string;
  minute: number;
  endpoint: string;
  status: number;
}

/** Counts requests in memory, and writes the counts every few seconds. While the database is away they wait. */
@Injectable()
export class Meter {
  /** Each key's, newest last. A key uses few endpoints, so searching them beats building a map's key for each request. */
  private tallies = new Map<string, Tally[]>();
  private unconfirmed: { id: string; rows: string }[] = [];

  constructor(
    private readonly dataSource: DataSource,
    scheduler: Scheduler,
  ) {
    scheduler.flushEvery('Usage', WRITE_INTERVAL_MS, () => this.write());
    scheduler.prune(UsageBatch, `written_at < now() - interval '1 day'`);
    for (const [grain, { keptDays }] of Object.entries(GRAINS)) {
      const outdated = `grain = '${grain}' AND bucket < now() - interval '${keptDays} days'`;
      scheduler.prune(UsageCount, `tenant_id = ANY(ARRAY(SELECT id FROM tenants)) AND ${outdated}`);
      for (const entity of [UsageTotal, WorkspaceUsage]) scheduler.prune(entity, outdated);
    }
  }

  count(tenantId: number, keyId: string, endpoint: string, status: number, outcome: Outcome): void {
    const minute = Math.floor(Date.now() / GRAINS.minute.ms);
    let tallies = this.tallies.get(keyId);
    if (!tallies) this.tallies.set(keyId, (tallies = []));
    for (let index = tallies.length - 1; tallies[index]?.minute === minute; index--) {
      const tally = tallies[index]!;
      if (tally.endpoint !== endpoint || tally.status !== status || tally.tenant_id !== tenantId) continue;
      tally[outcome] += 1;
      return;
    }
    tallies.push({
      tenant_id: tenantId,
      key_id: keyId,
      minute,
      endpoint,
      status,
      allowed: 0,
      refused: 0,
      over_limit: 0,
      [outcome]: 1,
    });
  }

  private async write(): Promise<void> {
    // Until earlier batches are through, new counts keep adding up in place.
    await this.send();
    const tallies = [...this.tallies.values()].flat();
    this.tallies = new Map();
    for (let start = 0; start < tallies.length; start += ROWS_AT_ONCE) {
      this.unconfirmed.push({ id: randomUUID(), rows: JSON.stringify(tallies.slice(start, start + ROWS_AT_ONCE)) });
    }
    await this.send();
  }

  private async send(): Promise<void> {
    for (let batch; (batch = this.unconfirmed[0]); this.unconfirmed.shift())
      await this.dataSource.query(SAVE, [batch.id, batch.rows, Object.keys(GRAINS)]);
  }
}
