import type { Import } from '@ropeline/sdk';
import { useIsMutating } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { Upload } from 'lucide-react';
import { ButtonLink, Card, Notice, PageHeader } from '../components/page';
import { PagedTable, useList } from '../components/paged-table';
import { Time } from '../components/time';
import { useWorkbench } from '../session/workbench';
import { FOLLOW_MS, IMPORTING, ImportState } from './import-state';

const isRunning = ({ state }: Import) => state === 'running';

export function ImportsPage() {
  const { api, can } = useWorkbench();
  const isSending = useIsMutating({ mutationKey: [IMPORTING] }) > 0;
  const list = useList<Import>({
    key: ['imports'],
    load: (paging, options) => api.imports.list(paging, options),
    refetchInterval: ({ state }) => (isSending || state.data?.data.some(isRunning) ? FOLLOW_MS : 5 * FOLLOW_MS),
  });

  return (
    <>
      <PageHeader
        title="Imports"
        about="Those of the last 30 days, from here or through the API. Import subscribers from their waitlist."
      >
        {can('leads:write') && (
          <ButtonLink to="/imports/new" variant="filled" leftSection={<Upload />}>
            Import leads
          </ButtonLink>
        )}
      </PageHeader>
      {isSending && !list.query.data?.data.some(isRunning) && (
        <Notice tone="accent">Your file is being sent and read. Keep this tab open until it is listed.</Notice>
      )}
      <Card>
        <PagedTable
          name="Imports"
          list={list}
          empty="No imports yet."
          columns={[
            {
              name: 'Import',
              cell: ({ id, waitlist }) => (
                <Link to="/imports/$id" params={{ id }}>
                  {waitlist ? `Subscribers of ${waitlist}` : 'Leads'}
                </Link>
              ),
            },
            { name: 'Started', cell: ({ created_at }) => <Time at={created_at} />, isSoft: true },
            { name: 'State', cell: (record) => <ImportState {...record} /> },
            { name: 'Rows', cell: ({ total_rows }) => total_rows },
            { name: 'New', cell: ({ created }) => created },
            { name: 'Updated', cell: ({ updated }) => updated },
            { name: 'Failed', cell: ({ failed }) => failed },
          ]}
        />
      </Card>
    </>
  );
}
