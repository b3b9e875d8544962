import { runAll, transaction } from '@ropeline/database';
import type { Caps } from '@ropeline/platform';
import type { DataSource } from 'typeorm';
import type { DueMail } from './mail-store';

export const MAILS_OF_WORKSPACE = `SELECT sum(mails) FROM tenants JOIN monthly_mail_counts ON tenant_id = tenants.id
  WHERE workspace_id = workspaces.id AND resets_at > now()`;

/** Months are added to the billing day itself, and not to the last month's end, so that a 31st does not drift. */
const END_OF_MONTH = `SELECT min(month_end) AT TIME ZONE 'UTC'
  FROM tenants JOIN workspaces ON workspaces.id = workspace_id,
    LATERAL (SELECT coalesce(period_start, 'epoch') AT TIME ZONE 'UTC' AS first, now() AT TIME ZONE 'UTC' AS present) times,
    LATERAL (SELECT 12 * (extract(year FROM present) - extract(year FROM first)) + extract(month FROM present) - extract(month FROM first) AS months) passed,
    LATERAL (SELECT first + make_interval(months => months::int + step) AS month_end FROM generate_series(0, 1) step) ends
  WHERE tenants.id = $1 AND month_end > present`;

/** A count that is still running carries over to a new billing day. */
const CHARGE = `WITH charged AS (UPDATE mails SET is_charged = true WHERE id = ANY($2::text[]))
  INSERT INTO monthly_mail_counts AS counts (tenant_id, mails, resets_at) VALUES ($1, cardinality($2::text[]), (${END_OF_MONTH}))
  ON CONFLICT (tenant_id) DO UPDATE SET resets_at = excluded.resets_at,
    mails = excluded.mails + CASE WHEN counts.resets_at > now() THEN counts.mails ELSE 0 END`;

/** Counts one tenant's mails to its contacts against its plan's `max_mails`, each once, and marks those that do not fit. */
export async function applyMonthlyCap(
  dataSource: DataSource,
  caps: Caps,
  tenantId: number,
  due: Iterable<DueMail>,
): Promise<void> {
  const mails = [...due].filter(({ obstacle, is_chargeable }) => is_chargeable && !obstacle);
  if (mails.length === 0 || !caps.isInCatalogue('max_mails')) return;
  const fitting = await transaction(dataSource, async (manager) => {
    const room = (await caps.lock(manager, 'max_mails', [tenantId])).get(tenantId);
    const ids = mails.filter(() => !room?.take()).map(({ id }) => id);
    if (room) await runAll(manager, [{ sql: CHARGE, parameters: [tenantId, ids] }, ...room.warningStatements()]);
    return ids;
  });
  for (const mail of mails) if (!fitting.includes(mail.id)) mail.obstacle = 'capped';
}
