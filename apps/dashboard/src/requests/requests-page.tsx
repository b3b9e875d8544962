import { Group } from '@mantine/core';
import { NotFoundError } from '@ropeline/sdk';
import { useQuery } from '@tanstack/react-query';
import { useAddress } from '../components/address';
import { Filter, Search } from '../components/filters';
import { Loaded } from '../components/loaded';
import { Card, Empty, PageHeader } from '../components/page';
import { useWorkbench } from '../session/workbench';
import { FailedRequests, RequestFacts } from './failed-requests';

const STATUSES = ['400', '401', '403', '404', '409', '429', '500', '503'];

export function RequestsPage() {
  const [{ search, status }] = useAddress();
  // A whole error may have been pasted.
  const id = /req_[\da-f]{32}/.exec(search ?? '')?.[0];
  return (
    <>
      <PageHeader
        title="Failed requests"
        about="From the last 7 days. A flood of one failure keeps only its first few."
      />
      <Card>
        <Group>
          <Search label="Look up a request_id" />
          {!search && <Filter name="status" options={STATUSES} />}
        </Group>
        {!search ? (
          <FailedRequests status={Number(status) || undefined} />
        ) : id ? (
          <LookUp id={id} />
        ) : (
          <Empty>An id starts with req_. It is in every error, and in the X-Request-Id header.</Empty>
        )}
      </Card>
    </>
  );
}

function LookUp({ id }: { id: string }) {
  const { api, session } = useWorkbench();
  const query = useQuery({
    queryKey: ['request', id],
    queryFn: () =>
      (session.role === 'operator' ? api.admin : api).requests
        .get(id)
        .catch((error: Error) => (error instanceof NotFoundError ? null : Promise.reject(error))),
    refetchInterval: false,
  });
  return (
    <Loaded query={query}>
      {(request) =>
        request ? (
          <RequestFacts {...request} />
        ) : (
          <Empty>
            Nothing is kept under that id. The request may have succeeded, be over 7 days old, be of the other
            environment, or repeat a failure that is listed.
          </Empty>
        )
      }
    </Loaded>
  );
}
