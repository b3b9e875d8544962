import { Text } from '@mantine/core';
import type { Usage, UsageGetParams, UsageGroup } from '@ropeline/sdk';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Loaded } from '../components/loaded';
import { Card, Empty } from '../components/page';
import { Table } from '../components/table';
import { TimeChart } from '../components/time-chart';
import { count, percent, words } from '../format';
import { useWorkbench } from '../session/workbench';

export const USAGE_REFRESH_MS = 5_000;
const GROUPS_SHOWN = 8;

export const PERIODS = {
  '1h': { label: 'Last hour', hours: 1, interval: 'minute' },
  '24h': { label: 'Last 24 hours', hours: 24, interval: 'hour' },
  '7d': { label: 'Last 7 days', hours: 7 * 24, interval: 'day' },
  '30d': { label: 'Last 30 days', hours: 30 * 24, interval: 'day' },
  '90d': { label: 'Last 90 days', hours: 90 * 24, interval: 'day' },
} as const;
export type Period = keyof typeof PERIODS;

function useUsage(period: Period, group_by?: UsageGetParams['group_by']) {
  const { api, session } = useWorkbench();
  const { hours, interval } = PERIODS[period];
  return useQuery({
    queryKey: ['usage', period, group_by],
    queryFn: () =>
      (session.role === 'operator' ? api.admin : api).usage.get({
        from: new Date(Date.now() - hours * 3_600_000).toISOString(),
        interval,
        group_by,
      }),
    refetchInterval: USAGE_REFRESH_MS,
  });
}

export function Requests({ period }: { period: Period }) {
  const query = useUsage(period);
  return (
    <Card title="Requests" actions={query.data && <Totals {...query.data} />}>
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

export function Breakdown({
  period,
  by,
  label,
}: {
  period: Period;
  by: 'key' | 'endpoint';
  label: (group: UsageGroup) => ReactNode;
}) {
  return (
    <Card title={`By ${by}`}>
      <Loaded query={useUsage(period, by)}>
        {({ groups }) => (
          <Table
            name={`Requests by ${by}`}
            rows={groups.slice(0, GROUPS_SHOWN)}
            empty="No requests in this period."
            columns={[
              { name: words(by), cell: label },
              { name: 'Allowed', cell: ({ allowed, over_limit }) => allowed + over_limit },
              { name: 'Refused', cell: ({ refused }) => refused },
            ]}
          />
        )}
      </Loaded>
    </Card>
  );
}
