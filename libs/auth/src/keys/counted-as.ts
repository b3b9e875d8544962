import type { Catalogue } from '@ropeline/plans';

/**
 * SQL for the `quota_id` whose counters the key `k` of the workspace `w` uses. It is its own, unless a downgrade has left more
 * keys than the plan allows. The newest then share the last place, so they work on and buy no quota. The operator may make more.
 *
 * @param maxKeys The parameter that holds `maxKeysByPlan`.
 */
export function countedAs(maxKeys: string): string {
  const max = `(${maxKeys}::jsonb ->> w.plan)::int`;
  return `coalesce(CASE WHEN ${max} IS NOT NULL AND k.created_by ->> 'type' IS DISTINCT FROM 'operator' THEN (
    SELECT DISTINCT quota_id FROM api_keys WHERE workspace_id = w.id AND quota_id <= k.quota_id
      AND least(revoked_at, expires_at, 'infinity') > now()
    ORDER BY quota_id OFFSET ${max} - 1 LIMIT 1) END, k.quota_id)`;
}

export function maxKeysByPlan({ plans }: Catalogue): string {
  return JSON.stringify(Object.fromEntries(plans.map(({ name, max_keys }) => [name, max_keys])));
}
