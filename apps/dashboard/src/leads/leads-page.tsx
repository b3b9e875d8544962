import { Button, Group, Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { Lead, LeadStatus } from '@ropeline/sdk';
import { Link, useNavigate } from '@tanstack/react-router';
import { Upload, X } from 'lucide-react';
import { useAddress } from '../components/address';
import { CreateButton, DownloadButton } from '../components/buttons';
import { Filter, Search } from '../components/filters';
import { Form } from '../components/form';
import { ButtonLink, Card, Notice, PageHeader } from '../components/page';
import { PagedTable, useList, useSelection, useSorting } from '../components/paged-table';
import { count, counted, words } from '../format';
import { useWorkbench } from '../session/workbench';
import { BulkActions } from './bulk-actions';
import { useLeadColumns } from './lead-columns';
import { duplicateErrors, LeadFields, leadValues, titleOf, useLeadStats } from './lead-fields';
import { LEAD_STATUSES } from './lead-status';

const HOW_TO_START = 'Import a file, or create one here or through the API.';

export function LeadsPage() {
  const { api, can } = useWorkbench();
  const [{ search, status, source, tag, import_id }, setAddress] = useAddress();
  // The server refuses a status that it does not know. To drop it would show, and select, every lead.
  const filters = { search, status: status as LeadStatus | undefined, source, tag, import_id };
  const isFiltered = Object.values(filters).some(Boolean);
  const sorting = useSorting({ created_at: 'desc', updated_at: 'desc', name: 'asc' });
  const query = { ...filters, sort_by: sorting.by, sort_dir: sorting.direction };
  const stats = useLeadStats();
  const list = useList<Lead>({
    total: isFiltered ? undefined : stats?.total,
    key: ['leads', query],
    load: (paging, options) => api.leads.list({ ...query, ...paging }, options),
    limit: 50,
  });
  const selection = useSelection(list, titleOf);
  const { columns, chooser } = useLeadColumns(list.query.data?.data ?? [], sorting.by);

  const clear = () => setAddress(Object.fromEntries(Object.keys(filters).map((name) => [name, undefined])));

  return (
    <>
      <PageHeader
        title="Leads"
        about={stats && `${count(stats.total)} in all, ${count(stats.by_status.new ?? 0)} of them new.`}
      >
        <DownloadButton file="leads.csv" download={({ leads }) => leads.export(filters)} />
        {can('leads:write') && (
          <>
            <ButtonLink to="/imports/new" leftSection={<Upload />}>
              Import
            </ButtonLink>
            <CreateButton title="New lead">
              <NewLead />
            </CreateButton>
          </>
        )}
      </PageHeader>
      <Card>
        <Group>
          <Search label="Search name, email, company or phone" />
          <Filter name="status" options={LEAD_STATUSES} labelOf={words} />
          <Filter name="source" options={Object.keys(stats?.by_source ?? {})} />
          <Filter name="tag" options={Object.keys(stats?.by_tag ?? {})} />
          {chooser}
        </Group>
        {import_id && (
          <Notice tone="accent">
            Only the leads that{' '}
            <Link to="/imports/$id" params={{ id: import_id }}>
              one import
            </Link>{' '}
            created.
          </Notice>
        )}
        {selection.rows.length > 0 ? (
          <BulkActions selection={selection} filters={filters} total={list.total} />
        ) : (
          <Group mih={30}>
            <Text c="dimmed" role="status">
              {list.total !== undefined &&
                counted(list.total, isFiltered ? 'match' : 'lead', isFiltered ? 'matches' : 'leads')}
            </Text>
            {isFiltered && (
              <Button size="xs" variant="subtle" leftSection={<X />} onClick={clear}>
                Clear filters
              </Button>
            )}
          </Group>
        )}
        <PagedTable
          name="Leads"
          list={list}
          columns={columns}
          sorting={sorting}
          selection={selection}
          empty={isFiltered ? 'No lead matches.' : `No leads yet.${can('leads:write') ? ` ${HOW_TO_START}` : ''}`}
        />
      </Card>
    </>
  );
}

function NewLead() {
  const form = useForm({ initialValues: leadValues() });
  const navigate = useNavigate();
  return (
    <Form
      form={form}
      submit="Create lead"
      run={(api, values) => api.leads.create(values)}
      errorsFor={duplicateErrors}
      done={(lead) => `Created ${titleOf(lead)}.`}
      onDone={({ id }) => void navigate({ to: '/leads/$id', params: { id }, ignoreBlocker: true })}
    >
      <LeadFields form={form} />
    </Form>
  );
}
