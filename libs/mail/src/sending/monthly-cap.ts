import { runAll, transaction } from '@ropeline/database';
import type { Caps } from '@ropeline/platform';
import { endOfMonth } from '@ropeline/throttler';
import type { DataSource, EntityManager } from 'typeorm';
import type { DueMail } from './mail-store';

export const MAILS_OF_WORKSPACE = `SELECT sum(mails) FROM tenants JOIN monthly_mail_counts ON tenant_id = tenants.id
  WHERE workspace_id = workspaces.id AND resets_at > now()`;

/** A count that is still running carries over to a new billing day. */
const CHARGE = `WITH charged AS (UPDATE mails SET is_charged = true WHERE id = ANY($2::text[]))
  INSERT INTO monthly_mail_counts AS counts (tenant_id, mails, resets_at) VALUES ($1, cardinality($2::text[]), $3)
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
    if (!room) return ids;
    const parameters = [tenantId, ids, await nextReset(manager, tenantId)];
    await runAll(manager, [{ sql: CHARGE, parameters }, ...room.warningStatements()]);
    return ids;
  });
  for (const mail of mails) if (!fitting.includes(mail.id)) mail.obstacle = 'capped';
}

/** By the database's clock, which also says when a count has run out. */
async function nextReset(manager: EntityManager, tenantId: number): Promise<Date> {
  const [{ now, period_start }] = await manager.query<[{ now: Date; period_start: Date | null }]>(
    `SELECT now(), (SELECT period_start FROM tenants JOIN workspaces ON workspaces.id = workspace_id WHERE tenants.id = $1)`,
    [tenantId],
  );
  return endOfMonth(now, period_start ?? undefined);
}
