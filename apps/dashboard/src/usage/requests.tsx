import { NativeSelect, Text } from '@mantine/core';
import type { AdminUsageGetParams, Usage, UsageGetParams, UsageGroup } from '@ropeline/sdk';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { oneOf, useAddress } from '../components/address';
import { Loaded } from '../components/loaded';
import { Card, Empty } from '../components/page';
import { Table } from '../components/table';
import { TimeChart } from '../components/time-chart';
import { count, percent, words } from '../format';
import { useWorkbench } from '../session/workbench';

export const USAGE_REFRESH_MS = 5_000;
const GROUPS_SHOWN = 8;

const PERIODS = {
  '1h': { label: 'Last hour', hours: 1, interval: 'minute' },
  '24h': { label: 'Last 24 hours', hours: 24, interval: 'hour' },
  '7d': { label: 'Last 7 days', hours: 7 * 24, interval: 'day' },
  '30d': { label: 'Last 30 days', hours: 30 * 24, interval: 'day' },
  '90d': { label: 'Last 90 days', hours: 90 * 24, interval: 'day' },
} as const;
type Period = keyof typeof PERIODS;

/** Whose requests, where they are not all that the sign-in sees. */
type Whose = Pick<AdminUsageGetParams, 'key_id' | 'workspace_id'>;

function usePeriod(): Period {
  return oneOf(Object.keys(PERIODS) as Period[], useAddress()[0].period) ?? '24h';
}

export function PeriodChoice() {
  const [, setAddress] = useAddress();
  return (
    <NativeSelect
      aria-label="Period"
      value={usePeriod()}
      data={Object.entries(PERIODS).map(([value, { label }]) => ({ value, label }))}
      onChange={({ target }) => setAddress({ period: target.value })}
    />
  );
}

function useUsage(filters: AdminUsageGetParams) {
  const { api, session } = useWorkbench();
  const period = usePeriod();
  const { hours, interval } = PERIODS[period];
  return useQuery({
    queryKey: ['usage', period, filters],
    queryFn() {
      const query = { from: new Date(Date.now() - hours * 3_600_000).toISOString(), interval, ...filters };
      return session.role === 'operator' ? api.admin.usage.get(query) : api.usage.get(query as UsageGetParams);
    },
    refetchInterval: USAGE_REFRESH_MS,
  });
}

export function Requests({ actions, ...whose }: Whose & { actions?: ReactNode }) {
  const query = useUsage(whose);
  return (
    <Card
      title="Requests"
      actions={
        <>
          {query.data && <Totals {...query.data} />}
          {actions}
        </>
      }
    >
      <Loaded query={query}>
        {({ from, interval, series, totals }) =>
          series.length === 0 ? (
            <Empty>No requests in this period.</Empty>
          ) : (
            <TimeChart
              name="Requests over time"
              from={Date.parse(from)}
              interval={interval}
              points={series}
              timeOf={({ time }) => time}
              isStacked
              series={[
                { field: 'allowed', name: 'Allowed', colour: 1 },
                ...(totals.over_limit > 0
                  ? [{ field: 'over_limit', name: 'Over a monitored limit', colour: 3 } as const]
                  : []),
                { field: 'refused', name: 'Refused', colour: 2 },
              ]}
            />
          )
        }
      </Loaded>
    </Card>
  );
}

function Totals({ totals: { allowed, refused, over_limit } }: Usage) {
  const total = allowed + refused + over_limit;
  return (
    <Text c="dimmed">
      {count(total)} in all{total > 0 && `, ${percent(refused / total)} refused`}
    </Text>
  );
}

/** A key's name, which leads to its page, or the address of a member. */
export function CallerName({ id, name }: { id?: string | null; name?: string | null }) {
  const { session } = useWorkbench();
  if (!id?.startsWith('key_') || session.role === 'operator') return name ?? (id ? 'A former member' : 'No key');
  return (
    <Link to="/keys/$id" params={{ id }}>
      {name ?? id}
    </Link>
  );
}

export function WorkspaceName({ id, name }: { id?: string | null; name?: string | null }) {
  if (!id) return 'None';
  return (
    <Link to="/workspaces/$id" params={{ id }}>
      {name ?? id}
    </Link>
  );
}

const LABELS: Record<NonNullable<AdminUsageGetParams['group_by']>, (group: UsageGroup) => ReactNode> = {
  key: ({ key_id, name }) => <CallerName id={key_id} name={name} />,
  workspace: ({ workspace_id, name }) => <WorkspaceName id={workspace_id} name={name} />,
  endpoint: ({ endpoint }) => <code>{endpoint}</code>,
  status: ({ status }) => String(status),
};

interface BreakdownProps extends Whose, Pick<AdminUsageGetParams, 'sort_by'> {
  by: keyof typeof LABELS;
  title?: string;
}

export function Breakdown({ by, title = `By ${by}`, ...filters }: BreakdownProps) {
  const query = useUsage({ ...filters, group_by: by, ...(by === 'workspace' && { limit: GROUPS_SHOWN }) });
  return (
    <Card title={title}>
      <Loaded query={query}>
        {({ groups }) => (
          <Table
            name={`${title}: requests`}
            rows={groups.slice(0, GROUPS_SHOWN)}
            empty={`No ${filters.sort_by === 'refused' ? 'refusals' : 'requests'} in this period.`}
            columns={[
              { name: words(by), cell: LABELS[by] },
              { name: 'Allowed', cell: ({ allowed, over_limit }) => allowed + over_limit },
              { name: 'Refused', cell: ({ refused }) => refused },
            ]}
          />
        )}
      </Loaded>
    </Card>
  );
}
