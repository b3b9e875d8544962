import { Badge } from '@mantine/core';
import type { Workspace } from '@ropeline/sdk';
import { Link, useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { AuditEvents } from '../audit/audit-events';
import { oneOf } from '../components/address';
import { ConfirmButton, DeleteButton } from '../components/buttons';
import { type Stored, useStored } from '../components/edit-form';
import { Loaded } from '../components/loaded';
import { Card, PageHeader } from '../components/page';
import { KeysTable } from '../keys/keys-table';
import { MembersTable } from '../members/members-table';
import { FailedRequests } from '../requests/failed-requests';
import { useWorkbench } from '../session/workbench';
import { NearestLimits } from '../usage/meters';
import { Breakdown, PeriodChoice, Requests } from '../usage/requests';
import { SignInLinkButton } from './sign-in-link';
import { WorkspaceSettings } from './workspace-settings';

const TABS = {
  usage: {
    name: 'Usage',
    content: (id) => (
      <>
        <Requests workspace_id={id} actions={<PeriodChoice />} />
        <div className="halves">
          <Breakdown by="key" workspace_id={id} />
          <Breakdown by="endpoint" workspace_id={id} />
        </div>
      </>
    ),
  },
  keys: { name: 'Keys', content: (id) => <KeysTable workspaceId={id} /> },
  members: { name: 'Members', content: (id) => <MembersTable workspaceId={id} /> },
  requests: {
    name: 'Failed requests',
    content: (id) => (
      <Card>
        <FailedRequests workspace_id={id} />
      </Card>
    ),
  },
  audit: { name: 'Audit trail', content: (id) => <AuditEvents workspaceId={id} /> },
} satisfies Record<string, { name: string; content: (workspaceId: string) => ReactNode }>;

export function WorkspacePage() {
  const { api } = useWorkbench();
  const id = useParams({ strict: false }).id!;
  return (
    <Loaded query={useStored(['workspace', id], () => api.admin.workspaces.get(id))}>
      {(stored) => <OpenWorkspace stored={stored} />}
    </Loaded>
  );
}

function OpenWorkspace({ stored }: { stored: Stored<Workspace> }) {
  const { id, name, suspended } = stored.row;
  const open = oneOf(Object.keys(TABS) as (keyof typeof TABS)[], useParams({ strict: false }).tab);
  const activeOptions = { exact: true, includeSearch: false };
  return (
    <>
      <PageHeader
        title={name}
        about={
          <>
            <Link to="/workspaces">Workspaces</Link> / <code>{id}</code>{' '}
            {suspended && <Badge color="bad">Suspended</Badge>}
          </>
        }
      >
        <SignInLinkButton workspaceId={id} />
        <ConfirmButton
          verb="Reset usage"
          thing={`of ${name}`}
          warning="All its limits start again from nothing, and any block is lifted."
          run={(api) => api.admin.workspaces.resetUsage(id)}
          done="Its usage is reset."
        />
        <DeleteButton
          thing={name}
          warning="Its keys and all its data go with it."
          run={(api) => api.admin.workspaces.delete(id)}
          thenGo={{ to: '/workspaces' }}
        />
      </PageHeader>
      <nav className="tabs" aria-label="This workspace">
        <Link to="/workspaces/$id" params={{ id }} activeOptions={activeOptions}>
          Plan and limits
        </Link>
        {Object.entries(TABS).map(([tab, { name }]) => (
          <Link key={tab} to="/workspaces/$id/$tab" params={{ id, tab }} activeOptions={activeOptions}>
            {name}
          </Link>
        ))}
      </nav>
      {open ? (
        TABS[open].content(id)
      ) : (
        <>
          <NearestLimits workspaceId={id} />
          <WorkspaceSettings stored={stored} />
        </>
      )}
    </>
  );
}
