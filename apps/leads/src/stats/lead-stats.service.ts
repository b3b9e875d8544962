import { Injectable } from '@nestjs/common';
import type { RequestContext } from '@ropeline/auth';
import { readInTurn, Scheduler } from '@ropeline/database';
import { DataSource, MoreThan } from 'typeorm';
import { z } from 'zod';
import { leadStatus } from '../leads/lead.schemas';
import { LeadCount, TagCount } from './lead-count.entity';

const MAX_SOURCES = 1_000;
const MAX_TAGS = 1_000;

export const leadStatsSchema = z
  .object({
    total: z.int(),
    by_status: z.record(z.string(), z.int()).describe('Every status, with 0 where no lead has it.'),
    by_source: z.record(z.string(), z.int()).describe('The 1,000 largest sources.'),
    without_source: z.int(),
    by_tag: z.record(z.string(), z.int()).describe('The 1,000 commonest tags.'),
  })
  .meta({ id: 'LeadStats' });

@Injectable()
export class LeadStatsService {
  constructor(
    private readonly dataSource: DataSource,
    scheduler: Scheduler,
  ) {
    scheduler.prune(LeadCount, 'leads = 0');
    scheduler.prune(TagCount, 'leads = 0');
  }

  /** From counts that every write keeps, so the cost grows with the number of sources and tags, and not of leads. */
  async get(context: RequestContext): Promise<z.infer<typeof leadStatsSchema>> {
    const { tenantId } = context;
    const { rows, tags } = await readInTurn(this.dataSource, context, async (manager) => ({
      rows: await manager.query<{ status: string | null; source: string | null; leads: number }[]>(
        `SELECT status, source, sum(leads)::int AS leads FROM lead_counts WHERE tenant_id = $1 AND leads > 0
         GROUP BY GROUPING SETS (status, source) ORDER BY status NULLS LAST, source <> '', leads DESC, source LIMIT $2`,
        [tenantId, leadStatus.options.length + 1 + MAX_SOURCES],
      ),
      tags: await manager.find(TagCount, {
        where: { tenant_id: tenantId, leads: MoreThan(0) },
        order: { leads: 'DESC', tag: 'ASC' },
        take: MAX_TAGS,
      }),
    }));
    const byStatus = leadStatus.options.map(
      (status) => [status, rows.find((row) => row.status === status)?.leads ?? 0] as const,
    );
    const bySource = rows.flatMap(({ source, leads }) => (source ? [[source, leads] as const] : []));
    return {
      total: byStatus.reduce((sum, [, leads]) => sum + leads, 0),
      by_status: Object.fromEntries(byStatus),
      by_source: Object.fromEntries(bySource.slice(0, MAX_SOURCES)),
      without_source: rows.find(({ source }) => source === '')?.leads ?? 0,
      by_tag: Object.fromEntries(tags.map(({ tag, leads }) => [tag, leads])),
    };
  }
}
