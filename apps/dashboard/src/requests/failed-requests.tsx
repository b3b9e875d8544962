import { Badge, Text } from '@mantine/core';
import type { AdminRequestsListParams, FailedRequest } from '@ropeline/sdk';
import { DialogButton } from '../components/dialog';
import { Facts } from '../components/page';
import { PagedTable, useList } from '../components/paged-table';
import { Time } from '../components/time';
import { useWorkbench } from '../session/workbench';
import { CallerName, USAGE_REFRESH_MS, WorkspaceName } from '../usage/requests';

const callOf = ({ method, route }: FailedRequest) => `${method} ${route ?? '(no route)'}`;

function Status({ status }: FailedRequest) {
  return <Badge color={status === 429 ? 'warn' : status >= 500 ? 'bad' : 'soft'}>{status}</Badge>;
}

function Caller({ key_id, member_id, name }: FailedRequest) {
  return <CallerName id={key_id ?? member_id} name={name} />;
}

function Owner({ workspace_id, workspace_name }: FailedRequest) {
  return <WorkspaceName id={workspace_id} name={workspace_name} />;
}

export function FailedRequests(filters: Pick<AdminRequestsListParams, 'key_id' | 'workspace_id' | 'status'>) {
  const { api, session } = useWorkbench();
  const isOperator = session.role === 'operator';
  const list = useList<FailedRequest>({
    key: ['requests', filters],
    load: (paging, options) => (isOperator ? api.admin : api).requests.list({ ...paging, ...filters }, options),
    refetchInterval: USAGE_REFRESH_MS,
  });
  return (
    <PagedTable
      name="Failed requests"
      list={list}
      empty={`No request has failed${filters.status ? ` with ${filters.status}` : ''} in the last 7 days.`}
      columns={[
        { name: 'Status', cell: (request) => <Status {...request} /> },
        {
          name: 'Request',
          cell: (request) => (
            <div>
              <code>{callOf(request)}</code>
              <Text c="dimmed">{request.message}</Text>
            </div>
          ),
        },
        ...(filters.key_id ? [] : [{ name: 'From', cell: (request: FailedRequest) => <Caller {...request} /> }]),
        ...(isOperator && !filters.workspace_id
          ? [{ name: 'Workspace', cell: (request: FailedRequest) => <Owner {...request} /> }]
          : []),
        { name: 'When', cell: ({ created_at }) => <Time at={created_at} />, isSoft: true },
        {
          name: 'Actions',
          cell: (request) => (
            <DialogButton size="xs" label="Details" title="Failed request">
              <RequestFacts {...request} />
            </DialogButton>
          ),
        },
      ]}
    />
  );
}

export function RequestFacts(request: FailedRequest) {
  const isOperator = useWorkbench().session.role === 'operator';
  return (
    <Facts
      of={{
        Request: <code>{callOf(request)}</code>,
        Answer: (
          <>
            <Status {...request} /> <code>{request.code}</code>
          </>
        ),
        Why: request.message,
        From: <Caller {...request} />,
        Workspace: isOperator && <Owner {...request} />,
        Environment: isOperator && request.environment,
        When: new Date(request.created_at).toLocaleString(),
        Id: <code>{request.request_id}</code>,
      }}
    />
  );
}
