import { Conditions } from '@ropeline/database';
import { invalid } from '@ropeline/errors';
import type { EntityManager } from 'typeorm';
import { IN_WORKSPACE, nameOfCaller, nameOfWorkspace } from './names';
import { type Range, rankWorkspaces } from './ranking';
import { type Grain, GRAINS } from './usage.entities';
import type { Counts, UsageQuery, UsageReport } from './usage.schemas';

const MAX_BUCKETS = 3_000;
const MOST_RANKED = 100;
const GROUP_COLUMNS = { key: 'key_id', endpoint: 'endpoint', status: 'status', workspace: 'workspace_id' } as const;

type Series = UsageReport['series'];
type Column = (typeof GROUP_COLUMNS)[keyof typeof GROUP_COLUMNS];

/** @param tenantId Absent for the operator. */
export async function reportUsage(
  manager: EntityManager,
  tenantId: number | undefined,
  query: UsageQuery,
): Promise<UsageReport> {
  const range = rangeOf(query);
  const { from, to, grain: interval } = range;
  const column = query.group_by && GROUP_COLUMNS[query.group_by];
  const isRanking = column === 'workspace_id';
  if (isRanking && query.key_id) throw invalid('key_id', 'Cannot be sent with group_by=workspace');

  const all = await seriesOf(manager, tenantId, range, query, isRanking ? undefined : column);
  const series = isRanking ? await seriesOfTopWorkspaces(manager, range, query) : all;
  const groups = column ? await groupsOf(manager, series, column, query) : [];
  return { from, to, interval, totals: all.reduce<Counts>(add, NONE), series, groups };
}

function within({ grain, from, to }: Range): Conditions {
  return new Conditions().match('grain = ?', grain).match('bucket >= ?', from).match('bucket < ?', to);
}

function seriesOf(
  manager: EntityManager,
  tenantId: number | undefined,
  range: Range,
  { key_id, workspace_id }: UsageQuery,
  column: Column | undefined,
): Promise<Series> {
  const where = within(range).match('tenant_id = ?', tenantId).match(IN_WORKSPACE, workspace_id);
  const isOfEveryone = tenantId === undefined && workspace_id === undefined;
  const table = isOfEveryone && key_id === undefined && column !== 'key_id' ? 'usage_totals' : 'usage';
  if (table === 'usage') {
    if (isOfEveryone) where.add('tenant_id = ANY(ARRAY(SELECT id FROM tenants))');
    if (column === 'key_id' && key_id === undefined) where.add(`key_id <> ''`);
    else where.match('key_id = ?', key_id ?? '');
  }
  const grouping = column ? `, ${column}` : '';
  return manager.query(
    `SELECT bucket AS time${grouping}, sum(allowed)::float AS allowed, sum(refused)::float AS refused, sum(over_limit)::float AS over_limit
     FROM ${table} WHERE ${where.sql} GROUP BY bucket${grouping} ORDER BY bucket${grouping}`,
    where.values,
  );
}

async function seriesOfTopWorkspaces(manager: EntityManager, range: Range, query: UsageQuery): Promise<Series> {
  const { workspace_id, sort_by = 'requests', limit = MOST_RANKED } = query;
  const ids = workspace_id ? [workspace_id] : await rankWorkspaces(manager, range, sort_by, limit);
  // One workspace at a time, or the planner may read every workspace's rows in the range.
  const where = within(range);
  return manager.query(
    `SELECT own.* FROM unnest(${where.bind(ids)}::text[]) id, LATERAL (
       SELECT bucket AS time, workspace_id, (requests - refused - over_limit)::float AS allowed, refused::float, over_limit::float
       FROM workspace_usage WHERE workspace_id = id AND ${where.sql} OFFSET 0) own
     ORDER BY time, workspace_id`,
    where.values,
  );
}

async function groupsOf(manager: EntityManager, series: Series, column: Column, { sort_by }: UsageQuery) {
  const groups = new Map<unknown, UsageReport['groups'][number]>();
  for (const point of series) {
    const id = point[column];
    groups.set(id, { [column]: id, ...add(groups.get(id), point) });
  }
  if (column === 'key_id' || column === 'workspace_id') {
    const name = (column === 'key_id' ? nameOfCaller : nameOfWorkspace)('given');
    const names = await manager.query<{ given: string; name: string | null }[]>(
      `SELECT given, ${name} AS name FROM unnest($1::text[]) given`,
      [[...groups.keys()]],
    );
    for (const each of names) groups.get(each.given)!.name = each.name ?? undefined;
  }
  const measure = sort_by === 'refused' ? ({ refused }: Counts) => refused : totalOf;
  return [...groups.values()].sort((a, b) => measure(b) - measure(a));
}

const NONE: Counts = { allowed: 0, refused: 0, over_limit: 0 };

function add(sum: Counts | undefined, more: Counts): Counts {
  const { allowed, refused, over_limit } = sum ?? NONE;
  return { allowed: allowed + more.allowed, refused: refused + more.refused, over_limit: over_limit + more.over_limit };
}

function totalOf({ allowed, refused, over_limit }: Counts): number {
  return allowed + refused + over_limit;
}

function rangeOf(query: UsageQuery): Range {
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
