import { Button, Code, Group, Text } from '@mantine/core';
import type { TestDelivery } from '@ropeline/sdk';
import { useAction } from '../components/action';
import { openDialog, useDialog } from '../components/dialog';
import { Notice } from '../components/page';
import { reportFailure } from '../components/problem';

export function TestEventButton({ webhookId }: { webhookId: string }) {
  const { start, isPending } = useAction({
    run: (api) => api.webhooks.test(webhookId),
    onDone: (delivery) =>
      openDialog(delivery.succeeded ? 'The test event arrived' : 'The test event failed', <Outcome {...delivery} />),
    onError: reportFailure,
  });
  return (
    <Button aria-busy={isPending} onClick={() => start()}>
      Send test event
    </Button>
  );
}

function Outcome({ error, response_status, duration_ms, payload }: TestDelivery) {
  const dialog = useDialog();
  return (
    <>
      {error ? (
        <Notice tone="bad">{error} A test is not sent again, and does not count against the webhook.</Notice>
      ) : (
        <Text>
          The endpoint answered {response_status} in {duration_ms.toLocaleString()} ms.
        </Text>
      )}
      <Code block>{JSON.stringify(JSON.parse(payload), null, 2)}</Code>
      <Group justify="end">
        <Button variant="filled" data-autofocus onClick={dialog?.close}>
          Done
        </Button>
      </Group>
    </>
  );
}
