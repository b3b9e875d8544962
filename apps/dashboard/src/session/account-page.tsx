import { Badge, Button, Group } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { Link, useNavigate } from '@tanstack/react-router';
import { Plus } from 'lucide-react';
import { useAction } from '../components/action';
import { ConfirmButton } from '../components/buttons';
import { Loaded } from '../components/loaded';
import { ButtonLink, Card, Notice, PageHeader } from '../components/page';
import { reportFailure } from '../components/problem';
import { Table } from '../components/table';
import { Time } from '../components/time';
import { words } from '../format';
import { PageFailure } from '../shell/page-failure';
import { callSession, type Person, refreshSession } from './session';
import { useWorkbench } from './workbench';

interface SignInRow {
  id: string;
  is_current: boolean;
  has_proved_email: boolean;
  user_agent: string | null;
  address: string | null;
  created_at: string;
}

/** In this order, since a browser also names those that it descends from. */
const BROWSERS = { Edg: 'Edge', OPR: 'Opera', Firefox: 'Firefox', Chrome: 'Chrome', Safari: 'Safari' };
const SYSTEMS = {
  Android: 'Android',
  iPhone: 'iPhone',
  iPad: 'iPad',
  Windows: 'Windows',
  Mac: 'macOS',
  Linux: 'Linux',
};

function deviceOf(userAgent: string | null): string {
  const [browser = 'A browser', system] = [BROWSERS, SYSTEMS].map(
    (names) => Object.entries(names).find(([mark]) => userAgent?.includes(mark))?.[1],
  );
  return system ? `${browser} on ${system}` : browser;
}

export function AccountPage() {
  const { session } = useWorkbench();
  if (session.role !== 'member')
    return <PageFailure reason="You signed in with a key or a token, and not as a person." />;
  const { person } = session;
  return (
    <>
      <PageHeader title="Your account" about={person.email}>
        {person.can_create_workspace && (
          <ButtonLink to="/sign-up" leftSection={<Plus />}>
            New workspace
          </ButtonLink>
        )}
      </PageHeader>
      {!person.has_proved_email && (
        <Notice tone="accent">You came by a link that was not mailed to you, so it opens this workspace alone.</Notice>
      )}
      <Workspaces person={person} current={session.workspace_id} />
      <SignIns />
    </>
  );
}

function Workspaces({ person, current }: { person: Person; current: string }) {
  const navigate = useNavigate();
  async function afterLeaving(workspaceId: string) {
    await refreshSession();
    if (workspaceId === current) await navigate({ to: '/overview', search: { workspace: undefined } });
  }
  return (
    <Card title="Workspaces">
      <Table
        name="Your workspaces"
        rows={person.memberships}
        columns={[
          {
            name: 'Name',
            cell: ({ workspace, workspace_id, has_joined }) => (
              <>
                <Link to="/overview" search={{ workspace: workspace_id, sandbox: undefined }}>
                  {workspace}
                </Link>{' '}
                {!has_joined && workspace_id !== current && <Badge color="warn">Invited</Badge>}
              </>
            ),
          },
          { name: 'Role', cell: ({ member_role }) => words(member_role) },
          {
            name: 'Actions',
            cell: ({ workspace, workspace_id }) => (
              <Group justify="end">
                <ConfirmButton
                  size="xs"
                  verb="Leave"
                  thing={workspace}
                  warning="Only one of its owners can let you back in."
                  run={() => callSession('DELETE', `/workspaces/${workspace_id}`)}
                  done={`You have left ${workspace}.`}
                  onDone={() => void afterLeaving(workspace_id)}
                />
              </Group>
            ),
          },
        ]}
      />
    </Card>
  );
}

function SignIns() {
  const query = useQuery({ queryKey: ['sign-ins'], queryFn: () => callSession<SignInRow[]>('GET', '/sign-ins') });
  const end = useAction({
    run: (_, id: string | null) => callSession('DELETE', id ? `/sign-ins/${id}` : '/sign-ins'),
    done: 'Signed out there.',
    onError: reportFailure,
  });
  const hasOthers = query.data?.some(({ is_current }) => !is_current);
  return (
    <Card
      title="Sign-ins"
      actions={hasOthers && <Button onClick={() => end.start(null)}>Sign out everywhere else</Button>}
    >
      <Loaded query={query}>
        {(rows) => (
          <Table
            name="Your sign-ins"
            rows={rows}
            columns={[
              {
                name: 'Device',
                cell: ({ user_agent, is_current }) => (
                  <>
                    {deviceOf(user_agent)} {is_current && <Badge color="accent">This one</Badge>}
                  </>
                ),
              },
              { name: 'Address', cell: ({ address }) => address, isSoft: true },
              { name: 'By', cell: ({ has_proved_email }) => (has_proved_email ? 'Email' : 'A link'), isSoft: true },
              { name: 'Since', cell: ({ created_at }) => <Time at={created_at} />, isSoft: true },
              {
                name: 'Actions',
                cell: ({ id, is_current }) =>
                  !is_current && (
                    <Button size="xs" onClick={() => end.start(id)}>
                      End
                    </Button>
                  ),
              },
            ]}
          />
        )}
      </Loaded>
    </Card>
  );
}
