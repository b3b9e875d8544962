import type { EntityManager } from 'typeorm';
import type { Grain } from './usage.entities';

export const MEASURES = ['requests', 'refused'] as const;
export type Measure = (typeof MEASURES)[number];

export interface Range {
  grain: Grain;
  from: Date;
  to: Date;
}

const DEEPER = 8;

/**
 * The ids of the workspaces with the most requests or refusals, exactly, without adding up everyone's. It is Fagin's threshold
 * algorithm. The candidates are the top few of each bucket. Any other workspace has at most the least of those in every bucket,
 * so if the last winner has the sum of those, nobody was missed. Otherwise it looks deeper.
 */
export async function rankWorkspaces(
  manager: EntityManager,
  { grain, from, to }: Range,
  measure: Measure,
  limit: number,
): Promise<string[]> {
  const inRange = 'grain = $1 AND bucket >= $2 AND bucket < $3';
  for (let depth = 2 * limit; ; depth *= DEEPER) {
    const winners = await manager.query<{ workspace_id: string; total: number; most_missed: number }[]>(
      `WITH tops AS MATERIALIZED (
         SELECT buckets.bucket, top.* FROM (SELECT DISTINCT bucket FROM usage_totals WHERE ${inRange}) buckets,
           LATERAL (SELECT workspace_id, ${measure} AS amount FROM workspace_usage
             WHERE grain = $1 AND bucket = buckets.bucket AND ${measure} > 0 ORDER BY ${measure} DESC LIMIT ${depth}) top)
       SELECT workspace_id,
         (SELECT sum(${measure})::float FROM workspace_usage WHERE workspace_id = candidates.workspace_id AND ${inRange}) AS total,
         (SELECT coalesce(sum(amount), 0)::float
          FROM (SELECT min(amount) AS amount FROM tops GROUP BY bucket HAVING count(*) = ${depth}) least_seen) AS most_missed
       FROM (SELECT DISTINCT workspace_id FROM tops) candidates ORDER BY total DESC, workspace_id LIMIT ${limit}`,
      [grain, from, to],
    );
    const last = winners.at(-1);
    if (!last || last.total >= last.most_missed) return winners.map(({ workspace_id }) => workspace_id);
  }
}
