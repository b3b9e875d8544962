import { openDatabase } from '@ropeline/database';

/** The API records only the present, so the demo's past is written straight into its stopped database. */
export async function writeHistory(folder: string): Promise<void> {
  await using database = await openDatabase({ folder }, []);
  await database.dataSource.query(`
    SELECT setseed(0.42);
    WITH traffic (key_name, endpoint, status, weight) AS (VALUES
      ('Website', 'POST /v1/leads', 201, 0.8), ('Website', 'POST /v1/waitlist/{key}/log-view', 200, 2.6),
      ('Website', 'POST /v1/waitlist/{key}/sign-up', 201, 0.6), ('CRM sync', 'GET /v1/leads/changes', 200, 3.0),
      ('CRM sync', 'PATCH /v1/leads/{id}', 200, 1.4), ('CRM sync', 'GET /v1/leads/changes', 429, 2.4), ('First key', 'GET /v1/leads', 200, 0.9)),
    buckets (grain, bucket, minutes) AS (
      SELECT grain, date_trunc(grain, now() - step * ('1 ' || grain)::interval), minutes
      FROM (VALUES ('minute', 60, 1), ('hour', 48, 60), ('day', 90, 1440)) grains (grain, steps, minutes), generate_series(1, steps) step),
    counts AS (
      SELECT tenants.id AS tenant_id, grain, api_keys.id AS key_id, bucket, endpoint, status,
        (weight * minutes * (0.8 + 0.4 * random()) * CASE grain
          WHEN 'hour' THEN 1.1 + 0.7 * sin(extract(hour FROM bucket) / 3.82)
          WHEN 'day' THEN 1.3 - extract(day FROM now() - bucket) / 110 ELSE 1 END)::int AS requests
      FROM traffic JOIN api_keys ON name = key_name JOIN tenants USING (workspace_id, environment), buckets
      WHERE status <> 429 OR (grain = 'hour' AND extract(hour FROM bucket) IN (5, 6, 7)))
    INSERT INTO usage
    SELECT tenant_id, grain, counted_key, bucket, endpoint, status,
      coalesce(sum(requests) FILTER (WHERE status <> 429), 0), coalesce(sum(requests) FILTER (WHERE status = 429), 0), 0
    FROM counts, LATERAL (VALUES (key_id), ('')) keys (counted_key) GROUP BY 1, 2, 3, 4, 5, 6
    ON CONFLICT DO NOTHING;

    -- The other workspaces have the same pattern, on another scale.
    INSERT INTO usage
    SELECT id, grain, '', bucket, endpoint, status, allowed * id / 4, refused * (id % 3), 0
    FROM usage, tenants WHERE key_id = '' AND environment = 'production' AND id <> tenant_id ON CONFLICT DO NOTHING;
    DELETE FROM usage_totals;
    DELETE FROM workspace_usage;
    INSERT INTO usage_totals
    SELECT grain, bucket, endpoint, status, sum(allowed), sum(refused), 0 FROM usage WHERE key_id = '' GROUP BY 1, 2, 3, 4;
    INSERT INTO workspace_usage
    SELECT workspace_id, grain, bucket, sum(allowed + refused), sum(refused), 0
    FROM usage JOIN tenants ON id = tenant_id WHERE key_id = '' GROUP BY 1, 2, 3;

    -- The import stands for a month of sign-ups.
    UPDATE subscribers SET is_imported = false;
    DELETE FROM sign_up_counts WHERE dimension LIKE 'imported %';
    INSERT INTO view_counts
    SELECT waitlist_id, dimension, value, subscribers * (4.5 + random()), subscribers * (2.9 + random() / 2) FROM sign_up_counts;
    INSERT INTO view_counts SELECT waitlist_id, 'total', '', sum(views), sum(visitors) FROM view_counts WHERE dimension = 'day' GROUP BY 1`);
}
