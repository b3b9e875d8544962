import { Injectable } from '@nestjs/common';
import type { RequestContext } from '@ropeline/auth';
import { decodeCursor, encodeCursor, type Page, readInTurn, Scheduler, tableOf } from '@ropeline/database';
import { invalid } from '@ropeline/errors';
import { EntityManager, LessThanOrEqual, MoreThanOrEqual } from 'typeorm';
import { z } from 'zod';
import { Lead } from '../leads/lead.entity';
import { ChangeGap, LeadDeletion } from './changes.entities';
import type { ChangesQuery, LeadChange } from './changes.schemas';

const CURSOR_DAYS = 30;
/** A page ends early once its leads' metadata has reached this. */
const PAGE_BYTES = 2 * 2 ** 20;

/** `since` is when the client last had nothing left to read. Every deletion that it still needs is younger. */
const cursorSchema = z.object({ tenant: z.int(), change: z.int(), since: z.int() });

interface ChangeRow extends Lead {
  change_number: string;
  deleted_id: string | null;
  deleted_external_id: string | null;
  is_followed: boolean;
}

@Injectable()
export class ChangesService {
  constructor(
    private readonly manager: EntityManager,
    scheduler: Scheduler,
  ) {
    scheduler.prune(LeadDeletion, `deleted_at < now() - interval '${CURSOR_DAYS + 1} days'`);
  }

  async list(context: RequestContext, { cursor, limit }: ChangesQuery): Promise<Page<LeadChange>> {
    const { tenantId: tenant } = context;
    const now = Date.now();
    const from = cursor === undefined ? { tenant, change: 0, since: now } : decodeCursor(cursor, cursorSchema);
    if (from.tenant !== tenant) throw invalid('cursor', 'Is from another workspace or environment');
    if (now - from.since > CURSOR_DAYS * 86_400_000) {
      throw invalid(
        'cursor',
        `Is over ${CURSOR_DAYS} days old, so deletions may be missing. Start again without one, and replace your copy`,
      );
    }

    const change = String(from.change);
    if (
      cursor !== undefined &&
      (await this.manager.existsBy(ChangeGap, {
        tenant_id: tenant,
        first: LessThanOrEqual(change),
        last: MoreThanOrEqual(change),
      }))
    )
      throw invalid(
        'cursor',
        'Is ahead of a backup that has since been restored. Start again without one, and replace your copy',
      );

    // One statement, so that leads and deletions are seen at the same moment.
    const table = tableOf(this.manager, Lead);
    const sql = `
      SELECT * FROM (
        SELECT ${table.selectList}, change_number, deleted_id, deleted_external_id, lead(change_number) OVER earlier IS NOT NULL AS is_followed,
          sum(octet_length(metadata::text)) OVER earlier AS bytes_before
        FROM (
          (SELECT change AS change_number, leads AS lead, NULL AS deleted_id, NULL AS deleted_external_id FROM leads WHERE tenant_id = $1 AND change > $2 ORDER BY change LIMIT $3 + 1)
          UNION ALL
          (SELECT change, NULL, id, external_id FROM lead_deletions WHERE tenant_id = $1 AND change > $2 ORDER BY change LIMIT $3 + 1)
        ) changes, LATERAL (SELECT (lead).*) leads
        WINDOW earlier AS (ORDER BY change_number ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) ORDER BY change_number LIMIT $3
      ) page WHERE coalesce(bytes_before, 0) < ${PAGE_BYTES} ORDER BY change_number`;
    const rows = await readInTurn(this.manager.dataSource, context, (manager) =>
      manager.query<ChangeRow[]>(sql, [tenant, from.change, limit]),
    );

    const page = table.hydrate(rows);
    const has_more = page.at(-1)?.is_followed ?? false;
    const next_cursor = encodeCursor({
      tenant,
      change: Number(page.at(-1)?.change_number ?? from.change),
      since: has_more ? from.since : now,
    });
    const data = page.map((row) =>
      row.deleted_id
        ? { id: row.deleted_id, external_id: row.deleted_external_id ?? undefined, deleted: true }
        : { id: row.id, deleted: false, lead: row },
    );
    return { data, pagination: { limit, has_more, next_cursor } };
  }
}
