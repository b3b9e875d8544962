import { Badge, Group, Text } from '@mantine/core';
import type { AuditEvent } from '@ropeline/sdk';
import { useAddress } from '../components/address';
import { DialogButton } from '../components/dialog';
import { Filter } from '../components/filters';
import { Card, Facts } from '../components/page';
import { PagedTable, useList } from '../components/paged-table';
import { Time } from '../components/time';
import { valueInWords, words } from '../format';
import { useWorkbench } from '../session/workbench';
import { WorkspaceName } from '../usage/requests';
import { actorInWords } from './actor';

const SUBJECTS = ['key', 'member', 'plan', 'limits', 'webhook', 'waitlist', 'import', 'export', 'person', 'workspace'];

const actionOf = ({ action }: AuditEvent) => words(action.replace('.', ' '));
const targetOf = ({ target, details }: AuditEvent) =>
  target.name ?? words(valueInWords(details.resource) || target.type);

function changeOf({ details }: AuditEvent): string {
  const [from, to] = [details.from, details.to].map((value) => valueInWords(value) || 'none');
  return 'to' in details ? `From ${from} to ${to}` : '';
}

/** @param workspaceId For the operator, in place of all. */
export function AuditEvents({ workspaceId }: { workspaceId?: string }) {
  const { api, session } = useWorkbench();
  const [{ kind: action }] = useAddress();
  const isOperator = session.role === 'operator';
  const list = useList<AuditEvent>({
    key: ['audit', workspaceId, action],
    load: (paging, options) =>
      isOperator
        ? api.admin.auditEvents.list({ ...paging, action, workspace_id: workspaceId }, options)
        : api.auditEvents.list({ ...paging, action }, options),
  });
  const workspace = {
    name: 'Workspace',
    cell: (event: AuditEvent) => <WorkspaceName id={event.workspace_id} name={event.workspace_name} />,
  };
  return (
    <Card>
      <Group>
        <Filter name="kind" options={SUBJECTS} labelOf={words} />
      </Group>
      <PagedTable
        name="Audit events"
        list={list}
        empty={action ? 'Nothing of that kind has happened.' : 'Nothing has happened in this environment yet.'}
        columns={[
          {
            name: 'What',
            cell: (event) => (
              <DialogButton variant="subtle" size="compact-sm" ml={-8} title={actionOf(event)}>
                <Details {...event} />
              </DialogButton>
            ),
          },
          {
            name: 'Target',
            cell: (event) => (
              <div>
                {targetOf(event)} {isOperator && event.environment === 'sandbox' && <Badge>Sandbox</Badge>}
                <Text c="dimmed">{changeOf(event)}</Text>
              </div>
            ),
          },
          { name: 'By', cell: ({ actor }) => actorInWords(actor) },
          ...(isOperator && !workspaceId ? [workspace] : []),
          { name: 'When', cell: ({ created_at }) => <Time at={created_at} />, isSoft: true },
        ]}
      />
    </Card>
  );
}

function Details(event: AuditEvent) {
  const { actor, target, details, request_id, created_at } = event;
  const withId = (name: string, id: string | null) => (
    <>
      {name} {id && <code>{id}</code>}
    </>
  );
  return (
    <Facts
      of={{
        Target: withId(targetOf(event), target.id),
        ...Object.fromEntries(Object.entries(details).map(([name, value]) => [words(name), valueInWords(value)])),
        By: withId(actorInWords(actor), actor.id),
        When: new Date(created_at).toLocaleString(),
        Request: request_id && <code>{request_id}</code>,
      }}
    />
  );
}
