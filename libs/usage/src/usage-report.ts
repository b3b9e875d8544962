import { Conditions } from '@ropeline/database';
import { invalid } from '@ropeline/errors';
import { instant, text, timestamp } from '@ropeline/fields';
import type { EntityManager } from 'typeorm';
import { z } from 'zod';
import { type Grain, GRAINS } from './usage.entities';

const MAX_BUCKETS = 3_000;
const GROUP_COLUMNS = { key: 'key_id', endpoint: 'endpoint', status: 'status' } as const;

const interval = z.enum(Object.keys(GRAINS) as Grain[]);

export const usageQuerySchema = z.strictObject({
  from: instant.optional().describe('Rounded down to the interval. Default: 24 hours before `to`.'),
  to: instant.optional().describe('Default: now.'),
  interval: interval
    .optional()
    .describe('Minutes are kept for 2 days, hours for 35 and days for 400. Default: one that suits the range.'),
  key_id: text(100).min(1).optional(),
  group_by: z.enum(['key', 'endpoint', 'status']).optional(),
});
export type UsageQuery = z.output<typeof usageQuerySchema>;

const counts = z.object({
  allowed: z.int().describe('Within every limit.'),
  refused: z.int().describe('Turned away by a limit, a block or the plan.'),
  over_limit: z.int().describe('Let through by a `monitor` policy that would have refused them. Not in `allowed`.'),
});
const group = {
  key_id: z.string().optional(),
  endpoint: z.string().optional(),
  status: z.int().optional(),
  ...counts.shape,
};

export const usageReportSchema = z
  .object({
    from: timestamp,
    to: timestamp,
    interval,
    totals: counts.meta({ id: 'UsageCounts' }),
    series: z
      .array(z.object({ time: timestamp, ...group }).meta({ id: 'UsagePoint' }))
      .describe('One for each interval, and group, that had requests.'),
    groups: z
      .array(z.object(group).meta({ id: 'UsageGroup' }))
      .describe("With `group_by`, each group's totals, busiest first."),
  })
  .meta({ id: 'Usage' });
export type UsageReport = z.infer<typeof usageReportSchema>;

type Counts = z.infer<typeof counts>;

/** @param tenantId Absent for all tenants together. */
export async function reportUsage(
  manager: EntityManager,
  tenantId: number | undefined,
  query: UsageQuery,
): Promise<UsageReport> {
  const { from, to, grain } = rangeOf(query);
  const column = query.group_by && GROUP_COLUMNS[query.group_by];
  const where = new Conditions()
    .match('tenant_id = ?', tenantId)
    .add(tenantId === undefined ? 'tenant_id = ANY(ARRAY(SELECT id FROM tenants))' : 'true')
    .match('grain = ?', grain)
    .match('bucket >= ?', from)
    .match('bucket < ?', to);
  if (column === 'key_id' && query.key_id === undefined) where.add(`key_id <> ''`);
  else where.match('key_id = ?', query.key_id ?? '');

  const grouping = column ? `, ${column}` : '';
  const series = await manager.query<UsageReport['series']>(
    `SELECT bucket AS time${grouping}, sum(allowed)::float AS allowed, sum(refused)::float AS refused, sum(over_limit)::float AS over_limit
     FROM usage WHERE ${where.sql} GROUP BY bucket${grouping} ORDER BY bucket${grouping}`,
    where.values,
  );

  const groups = new Map<unknown, UsageReport['groups'][number]>();
  for (const point of column ? series : []) {
    const name = point[column!];
    groups.set(name, { [column!]: name, ...add(groups.get(name), point) });
  }
  const busiestFirst = [...groups.values()].sort((a, b) => totalOf(b) - totalOf(a));
  return { from, to, interval: grain, totals: series.reduce<Counts>(add, NONE), series, groups: busiestFirst };
}

const NONE: Counts = { allowed: 0, refused: 0, over_limit: 0 };

function add(sum: Counts | undefined, more: Counts): Counts {
  const { allowed, refused, over_limit } = sum ?? NONE;
  return { allowed: allowed + more.allowed, refused: refused + more.refused, over_limit: over_limit + more.over_limit };
}

function totalOf({ allowed, refused, over_limit }: Counts): number {
  return allowed + refused + over_limit;
}

function rangeOf(query: UsageQuery): { from: Date; to: Date; grain: Grain } {
  const to = query.to ?? new Date();
  const start = query.from?.getTime() ?? to.getTime() - GRAINS.day.ms;
  const length = to.getTime() - start;
  if (length <= 0) throw invalid('from', 'Must be before `to`');

  const isKept = (grain: Grain) => Date.now() - start <= GRAINS[grain].keptDays * GRAINS.day.ms;
  const grain =
    query.interval ??
    (['minute', 'hour'] as const).find((each) => length <= 180 * GRAINS[each].ms && isKept(each)) ??
    'day';
  const { ms, keptDays } = GRAINS[grain];
  if (grain !== 'day' && !isKept(grain))
    throw invalid('interval', `Figures by the ${grain} are kept for ${keptDays} days`);
  if (grain !== 'day' && length > MAX_BUCKETS * ms)
    throw invalid('interval', `The range is more than ${MAX_BUCKETS} of these`);
  return { from: new Date(Math.floor(start / ms) * ms), to, grain };
}
