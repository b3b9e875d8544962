import { Badge, Code, Text } from '@mantine/core';
import type { Delivery } from '@ropeline/sdk';
import { useAddress } from '../components/address';
import { DialogButton } from '../components/dialog';
import { Filter } from '../components/filters';
import { Form } from '../components/form';
import { Card } from '../components/page';
import { PagedTable, useList } from '../components/paged-table';
import { Time } from '../components/time';
import { useWorkbench } from '../session/workbench';

export const DELIVERIES_REFRESH_MS = 3_000;
const STATUSES: Record<string, string> = {
  succeeded: 'Succeeded',
  pending: 'Queued or retrying',
  failed: 'Failed for good',
};

export function Deliveries({ webhookId }: { webhookId: string }) {
  const { api } = useWorkbench();
  const status = useAddress()[0].status as Delivery['status'] | undefined;
  const list = useList<Delivery>({
    key: ['deliveries', webhookId, status],
    load: (paging, options) => api.webhooks.deliveries(webhookId, { ...paging, status }, options),
    refetchInterval: DELIVERIES_REFRESH_MS,
  });
  return (
    <Card
      title="Deliveries"
      actions={<Filter name="status" options={Object.keys(STATUSES)} labelOf={(value) => STATUSES[value] ?? value} />}
    >
      <PagedTable
        name="Deliveries"
        list={list}
        empty={status ? 'No delivery matches.' : 'Nothing has been sent in the last 7 days.'}
        columns={[
          {
            name: 'Event',
            cell: (delivery) => (
              <DialogButton variant="subtle" size="compact-sm" ml={-8} title={delivery.event_type}>
                <Payload webhookId={webhookId} delivery={delivery} />
              </DialogButton>
            ),
          },
          { name: 'Result', cell: (delivery) => <Result {...delivery} /> },
          { name: 'Answer', cell: ({ error, response_status }) => error ?? response_status?.toString(), isSoft: true },
          { name: 'Created', cell: ({ created_at }) => <Time at={created_at} />, isSoft: true },
          { name: 'Next attempt', cell: ({ next_attempt_at }) => <Time at={next_attempt_at} />, isSoft: true },
          { name: 'Attempts', cell: ({ attempts }) => attempts },
        ]}
      />
    </Card>
  );
}

function Result({ status, error, response_status }: Delivery) {
  if (status === 'succeeded') return <Badge color="good">Succeeded</Badge>;
  if (status === 'failed') return <Badge color="bad">Failed</Badge>;
  const hasFailed = error !== null || (response_status ?? 0) >= 300;
  return hasFailed ? <Badge color="warn">Failed, will retry</Badge> : <Badge>Queued</Badge>;
}

function Payload({ webhookId, delivery: { id, payload } }: { webhookId: string; delivery: Delivery }) {
  const { can } = useWorkbench();
  if (!payload) return <Text>Its content was erased with the person that it was about.</Text>;
  return (
    <>
      <Code block>{JSON.stringify(JSON.parse(payload), null, 2)}</Code>
      {can('account:write') && (
        <Form
          submit="Send again"
          run={(api) => api.webhooks.resend(webhookId, id)}
          done="It is queued to be sent again."
        />
      )}
    </>
  );
}
