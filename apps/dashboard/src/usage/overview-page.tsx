import type { Alert, Usage, UsageGetParams, UsageGroup } from '@ropeline/sdk';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { Loaded } from '../components/loaded';
import { Badge, Card, PageHeader, Time, type Tone } from '../components/page';
import { PagedTable, Table } from '../components/table';
import { TimeChart } from '../components/time-chart';
import { count, percent, words } from '../format';
import { useWorkbench } from '../session/session';
import { Meters, useStatus } from './meters';

const REFRESH_MS = 5_000;
const GROUPS_SHOWN = 8;

const RANGES = {
  'Last hour': { hours: 1, interval: 'minute' },
  'Last 24 hours': { hours: 24, interval: 'hour' },
  'Last 7 days': { hours: 7 * 24, interval: 'day' },
  'Last 30 days': { hours: 30 * 24, interval: 'day' },
  'Last 90 days': { hours: 90 * 24, interval: 'day' },
} as const;
type Range = keyof typeof RANGES;

const ALERTS: Record<Alert['type'], [string, Tone]> = {
  'usage.approaching_limit': ['Near a limit', 'warn'],
  'usage.limit_exceeded': ['At a limit', 'bad'],
  'usage.unusual': ['Unusual traffic', 'accent'],
};

/** For one workspace or, for the operator, across all of them. */
export function OverviewPage() {
  const { api, session } = useWorkbench();
  const isOperator = session.role === 'operator';
  const [range, setRange] = useState<Range>('Last 24 hours');
  const plan = useStatus().data?.plan;
  const nameOf = useNames();

  return (
    <>
      <PageHeader
        title="Overview"
        about={
          isOperator
            ? 'Across all workspaces.'
            : plan && (
                <>
                  On the {words(plan)} plan. <Link href="/plans">Compare plans</Link>
                </>
              )
        }
      >
        <select aria-label="Period" value={range} onChange={({ target }) => setRange(target.value as Range)}>
          {Object.keys(RANGES).map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </PageHeader>
      {!isOperator && <Meters />}
      <Requests range={range} />
      <div className="halves">
        <Breakdown range={range} by="key" label={({ key_id }) => nameOf(key_id)} />
        <Breakdown range={range} by="endpoint" label={({ endpoint }) => <code>{endpoint}</code>} />
      </div>
      <Card title="Alerts">
        <PagedTable<Alert>
          name="Alerts"
          empty="No alerts. You will hear here when a key nears a limit or its traffic is unusual."
          load={(cursor) => (isOperator ? api.admin : api).alerts.list({ cursor, limit: 8 })}
          refreshMs={REFRESH_MS}
          columns={{
            Alert: ({ type }) => <Badge tone={ALERTS[type][1]}>{ALERTS[type][0]}</Badge>,
            [isOperator ? 'Workspace' : 'Key']: (alert) => nameOf(isOperator ? alert.workspace_id : alert.key_id),
            Detail: ({ message }) => message,
            When: ({ created_at }) => <Time at={created_at} />,
          }}
        />
      </Card>
    </>
  );
}

/** Of the workspace's keys or, for the operator, of the workspaces. */
function useNames(): (id: string | undefined) => ReactNode {
  const { api, session } = useWorkbench();
  const { data } = useQuery({
    queryKey: ['names'],
    async queryFn() {
      const names = new Map<string, string>();
      for await (const { id, name } of (session.role === 'operator' ? api.admin.workspaces : api.keys).list({
        limit: 100,
      }))
        names.set(id, name);
      return names;
    },
  });
  return (id = '') => data?.get(id) ?? <code>{id}</code>;
}

function useUsage(range: Range, group_by?: UsageGetParams['group_by']) {
  const { api, session } = useWorkbench();
  const { hours, interval } = RANGES[range];
  return useQuery({
    queryKey: ['usage', range, group_by],
    queryFn: () =>
      (session.role === 'operator' ? api.admin : api).usage.get({
        from: new Date(Date.now() - hours * 3_600_000).toISOString(),
        interval,
        group_by,
      }),
    refetchInterval: REFRESH_MS,
    placeholderData: keepPreviousData,
  });
}

function Requests({ range }: { range: Range }) {
  const query = useUsage(range);
  return (
    <Card title="Requests" actions={query.data && <Totals {...query.data} />}>
      <Loaded query={query}>
        {({ from, interval, series, totals }) =>
          series.length === 0 ? (
            <p className="empty">No requests in this period.</p>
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
    <p className="soft">
      {count(total)} in all{total > 0 && `, ${percent(refused / total)} refused`}
    </p>
  );
}

function Breakdown({
  range,
  by,
  label,
}: {
  range: Range;
  by: 'key' | 'endpoint';
  label: (group: UsageGroup) => ReactNode;
}) {
  return (
    <Card title={`By ${by}`}>
      <Loaded query={useUsage(range, by)}>
        {({ groups }) => (
          <Table
            name={`Requests by ${by}`}
            rows={groups.slice(0, GROUPS_SHOWN)}
            empty="No requests in this period."
            columns={{
              [words(by)]: label,
              Allowed: ({ allowed, over_limit }) => allowed + over_limit,
              Refused: ({ refused }) => refused,
            }}
          />
        )}
      </Loaded>
    </Card>
  );
}
