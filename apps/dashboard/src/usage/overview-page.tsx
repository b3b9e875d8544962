import { Badge, NativeSelect } from '@mantine/core';
import type { Alert } from '@ropeline/sdk';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { oneOf, useAddress } from '../components/address';
import { Card, PageHeader } from '../components/page';
import { PagedTable, useList } from '../components/paged-table';
import { Time } from '../components/time';
import { words } from '../format';
import { useWorkbench } from '../session/workbench';
import type { Tone } from '../theme';
import { Meters, useStatus } from './meters';
import { Breakdown, type Period, PERIODS, Requests, USAGE_REFRESH_MS } from './requests';

const ALERTS: Record<Alert['type'], [string, Tone]> = {
  'usage.approaching_limit': ['Near a limit', 'warn'],
  'usage.limit_exceeded': ['At a limit', 'bad'],
  'usage.unusual': ['Unusual traffic', 'accent'],
};

/** For one workspace or, for the operator, across all of them. */
export function OverviewPage() {
  const { api, session } = useWorkbench();
  const isOperator = session.role === 'operator';
  const [address, setAddress] = useAddress();
  const period = oneOf(Object.keys(PERIODS) as Period[], address.period) ?? '24h';
  const plan = useStatus().data?.plan;
  const nameOf = useNames();
  const alerts = useList<Alert>({
    key: ['alerts'],
    load: (paging, options) => (isOperator ? api.admin : api).alerts.list(paging, options),
    limit: 8,
    refetchInterval: USAGE_REFRESH_MS,
  });

  return (
    <>
      <PageHeader
        title="Overview"
        about={
          isOperator
            ? 'Across all workspaces.'
            : plan && (
                <>
                  On the {words(plan)} plan. <Link to="/plans">Compare plans</Link>
                </>
              )
        }
      >
        <NativeSelect
          aria-label="Period"
          value={period}
          data={Object.entries(PERIODS).map(([value, { label }]) => ({ value, label }))}
          onChange={({ target }) => setAddress({ period: target.value })}
        />
      </PageHeader>
      {!isOperator && <Meters />}
      <Requests period={period} />
      <div className="halves">
        <Breakdown period={period} by="key" label={({ key_id }) => nameOf(key_id)} />
        <Breakdown period={period} by="endpoint" label={({ endpoint }) => <code>{endpoint}</code>} />
      </div>
      <Card title="Alerts">
        <PagedTable
          name="Alerts"
          list={alerts}
          empty="No alerts. You will hear here when a key nears a limit or its traffic is unusual."
          columns={[
            { name: 'Alert', cell: ({ type }) => <Badge color={ALERTS[type][1]}>{ALERTS[type][0]}</Badge> },
            {
              name: isOperator ? 'Workspace' : 'Key',
              cell: (alert) => nameOf(isOperator ? alert.workspace_id : alert.key_id),
            },
            { name: 'Detail', cell: ({ message }) => message },
            { name: 'When', cell: ({ created_at }) => <Time at={created_at} />, isSoft: true },
          ]}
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
    refetchInterval: false,
  });
  return (id = '') => data?.get(id) ?? <code>{id}</code>;
}
