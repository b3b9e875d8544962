import { Badge, Group, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { Catalogue, Workspace } from '@ropeline/sdk';
import { Link } from '@tanstack/react-router';
import { useAddress } from '../components/address';
import { CreateButton } from '../components/buttons';
import { Search } from '../components/filters';
import { Choice } from '../components/inputs';
import { Card, PageHeader } from '../components/page';
import { PagedTable, useList, useSorting } from '../components/paged-table';
import { SecretForm } from '../components/secret';
import { Time } from '../components/time';
import { words } from '../format';
import { useCatalogue } from '../plans/catalogue';
import { useWorkbench } from '../session/workbench';

export function WorkspacesPage() {
  const { api } = useWorkbench();
  const catalogue = useCatalogue().data;
  const [{ search }] = useAddress();
  const sorting = useSorting({ created_at: 'desc', name: 'asc' });
  const query = { search, sort_by: sorting.by, sort_dir: sorting.direction };
  const list = useList<Workspace>({
    key: ['workspaces', query],
    load: (paging, options) => api.admin.workspaces.list({ ...paging, ...query }, options),
  });
  return (
    <>
      <PageHeader title="Workspaces" about="Each has its own keys, data and plan.">
        {catalogue && (
          <CreateButton title="New workspace">
            <NewWorkspace {...catalogue} />
          </CreateButton>
        )}
      </PageHeader>
      <Card>
        <Group>
          <Search label="Search by name, member’s email or external id" />
        </Group>
        <PagedTable
          name="Workspaces"
          list={list}
          sorting={sorting}
          empty={search ? 'No workspace matches.' : 'No workspaces yet.'}
          columns={[
            {
              name: 'Name',
              sort: 'name',
              cell: ({ id, name }) => (
                <Link to="/workspaces/$id" params={{ id }}>
                  {name}
                </Link>
              ),
            },
            { name: 'Plan', cell: ({ plan }) => words(plan) },
            { name: 'Overrides', cell: ({ overrides }) => Object.keys(overrides).join(', ') || 'None', isSoft: true },
            { name: 'External id', cell: ({ external_id }) => external_id, isSoft: true },
            {
              name: 'State',
              cell: ({ suspended }) => (
                <Badge color={suspended ? 'bad' : 'good'}>{suspended ? 'Suspended' : 'Active'}</Badge>
              ),
            },
            { name: 'Created', sort: 'created_at', cell: ({ created_at }) => <Time at={created_at} />, isSoft: true },
          ]}
        />
      </Card>
    </>
  );
}

function NewWorkspace({ plans, default_plan }: Catalogue) {
  const form = useForm({ initialValues: { name: '', plan: default_plan } });
  return (
    <SecretForm
      form={form}
      submit="Create workspace"
      secretTitle="The workspace’s first key"
      run={async (api, workspace) => (await api.admin.workspaces.create(workspace)).key}
    >
      <TextInput label="Name" required data-autofocus {...form.getInputProps('name')} />
      <Choice label="Plan" options={plans.map(({ name }) => name)} {...form.getInputProps('plan')} />
    </SecretForm>
  );
}
