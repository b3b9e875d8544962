import type { EntityManager } from 'typeorm';

const LEAST_REQUESTS = 300;

export interface UnusualKey {
  tenant_id: number;
  key_id: string;
  requests: number;
}

/**
 * Keys that made at least 300 requests in the last ten minutes, and more than twice as many as in their busiest whole hour of
 * the past 14 days. Measuring against the busiest hour keeps steady, daily and weekly patterns quiet. A key needs over a day of
 * history to have a normal at all.
 */
export function findUnusualKeys(manager: EntityManager): Promise<UnusualKey[]> {
  const requests = 'sum(allowed + refused + over_limit)';
  const history = `FROM usage WHERE tenant_id = recent.tenant_id AND grain = 'hour' AND key_id = recent.key_id`;
  return manager.query(`
    SELECT * FROM (
      SELECT tenant_id, key_id, ${requests}::float AS requests FROM usage
      WHERE tenant_id = ANY(ARRAY(SELECT id FROM tenants)) AND grain = 'minute' AND bucket > now() - interval '10 minutes' AND key_id <> ''
      GROUP BY 1, 2 HAVING ${requests} >= ${LEAST_REQUESTS}
    ) recent
    WHERE (SELECT min(bucket) ${history}) < now() - interval '25 hours'
      AND (
        SELECT bucket ${history} AND bucket BETWEEN now() - interval '14 days' AND now() - interval '70 minutes'
        GROUP BY bucket HAVING ${requests} * 2 >= recent.requests ORDER BY bucket DESC LIMIT 1
      ) IS NULL`);
}
