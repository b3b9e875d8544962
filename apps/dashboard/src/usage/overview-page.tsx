import { Badge } from '@mantine/core';
import type { Alert } from '@ropeline/sdk';
import { Link } from '@tanstack/react-router';
import { Card, PageHeader } from '../components/page';
import { PagedTable, useList } from '../components/paged-table';
import { Time } from '../components/time';
import { words } from '../format';
import { useWorkbench } from '../session/workbench';
import type { Tone } from '../theme';
import { NearestLimits, useStatus } from './meters';
import { Breakdown, CallerName, PeriodChoice, Requests, USAGE_REFRESH_MS, WorkspaceName } from './requests';

/** In the past tense: an alert says what happened then, and the meters say how things are. */
const ALERTS: Record<Alert['type'], [string, Tone]> = {
  'usage.approaching_limit': ['Neared a limit', 'warn'],
  'usage.limit_exceeded': ['Reached a limit', 'bad'],
  'usage.unusual': ['Unusual traffic', 'accent'],
};

/** For one workspace or, for the operator, across all of them. */
export function OverviewPage() {
  const isOperator = useWorkbench().session.role === 'operator';
  const plan = useStatus().data?.plan;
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
        <PeriodChoice />
      </PageHeader>
      {!isOperator && <NearestLimits />}
      <Requests />
      {isOperator ? (
        <>
          <div className="halves">
            <Breakdown by="workspace" title="Busiest" />
            <Breakdown by="workspace" title="Most refused" sort_by="refused" />
          </div>
          <Breakdown by="endpoint" />
        </>
      ) : (
        <div className="halves">
          <Breakdown by="key" />
          <Breakdown by="endpoint" />
        </div>
      )}
      <Alerts isOperator={isOperator} />
    </>
  );
}

function Alerts({ isOperator }: { isOperator: boolean }) {
  const { api } = useWorkbench();
  const alerts = useList<Alert>({
    key: ['alerts'],
    load: (paging, options) => (isOperator ? api.admin : api).alerts.list(paging, options),
    limit: 8,
    refetchInterval: USAGE_REFRESH_MS,
  });
  return (
    <Card title="Alerts">
      <PagedTable
        name="Alerts"
        list={alerts}
        empty="No alerts. You will hear here when a key nears a limit or its traffic is unusual."
        columns={[
          { name: 'Alert', cell: ({ type }) => <Badge color={ALERTS[type][1]}>{ALERTS[type][0]}</Badge> },
          isOperator
            ? {
                name: 'Workspace',
                cell: (alert) => <WorkspaceName id={alert.workspace_id} name={alert.workspace_name} />,
              }
            : { name: 'Key', cell: ({ key_id, name }) => <CallerName id={key_id} name={name} /> },
          { name: 'Detail', cell: ({ message }) => message },
          { name: 'When', cell: ({ created_at }) => <Time at={created_at} />, isSoft: true },
        ]}
      />
    </Card>
  );
}
