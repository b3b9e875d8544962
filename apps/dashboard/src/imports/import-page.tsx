import { Progress } from '@mantine/core';
import type { Import } from '@ropeline/sdk';
import { useQuery } from '@tanstack/react-query';
import { Link, useParams } from '@tanstack/react-router';
import { DownloadButton } from '../components/buttons';
import { Loaded } from '../components/loaded';
import { ButtonLink, Notice, PageHeader } from '../components/page';
import { Time } from '../components/time';
import { count, counted } from '../format';
import { useWorkbench } from '../session/workbench';
import { FOLLOW_MS, ImportCounts, ImportState } from './import-state';

export function ImportPage() {
  const { api } = useWorkbench();
  const { id } = useParams({ from: '/imports/$id' });
  const query = useQuery({
    queryKey: ['import', id],
    queryFn: () => api.imports.get(id),
    refetchInterval: ({ state }) => (state.data?.state === 'running' ? FOLLOW_MS : false),
  });
  return <Loaded query={query}>{(record) => <OpenImport {...record} />}</Loaded>;
}

function OpenImport(record: Import) {
  const { id, resource, waitlist, state, progress, rows, total_rows, created, failed, failed_rows_kept } = record;
  return (
    <>
      <PageHeader
        title={`Import of ${resource}`}
        about={
          <>
            <Link to="/imports">Imports</Link> / <Time at={record.created_at} /> <ImportState {...record} />
          </>
        }
      >
        {waitlist ? (
          <ButtonLink to="/waitlists/$key" params={{ key: waitlist }}>
            Go to the waitlist
          </ButtonLink>
        ) : (
          created > 0 && (
            <ButtonLink to="/leads" search={{ import_id: id }} variant="filled">
              See the leads that it created
            </ButtonLink>
          )
        )}
      </PageHeader>
      {state === 'running' && <Progress aria-label="Progress" value={progress * 100} />}
      {state === 'interrupted' && (
        <Notice tone="bad">
          It stopped after {count(rows)} of {counted(total_rows, 'row')}, which are stored. Import the same file again
          to finish it: nothing will be doubled.
        </Notice>
      )}
      <ImportCounts {...record} />
      {failed > 0 && (
        <Notice
          tone="warn"
          action={
            <DownloadButton
              label="Download failed rows"
              file="failed-rows.csv"
              download={({ imports }) => imports.failedRows(id)}
            />
          }
        >
          {counted(failed, 'row')} failed. The file has{' '}
          {failed_rows_kept < failed ? `${count(failed_rows_kept)} of them` : 'each one'}, with its reason. Mend it, and
          import it as it is.
        </Notice>
      )}
    </>
  );
}
