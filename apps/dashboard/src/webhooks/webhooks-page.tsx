import { useForm } from '@mantine/form';
import { EVENT_TYPES, scopesOfEvent } from '@ropeline/manifest';
import type { Webhook } from '@ropeline/sdk';
import { Link } from '@tanstack/react-router';
import { CreateButton } from '../components/buttons';
import { Card, PageHeader } from '../components/page';
import { PagedTable, useList } from '../components/paged-table';
import { SecretForm } from '../components/secret';
import { Time } from '../components/time';
import { useWorkbench } from '../session/workbench';
import { WebhookFields, WebhookState } from './webhook-fields';

const HOW_TO_START = 'Add one to hear of leads, sign-ups and alerts as they happen.';

export function WebhooksPage() {
  const { api, can } = useWorkbench();
  const list = useList<Webhook>({ key: ['webhooks'], load: (paging, options) => api.webhooks.list(paging, options) });
  return (
    <>
      <PageHeader title="Webhooks" about="Signed events, sent to your endpoints and retried for a day.">
        {can('account:write') && (
          <CreateButton title="New webhook">
            <NewWebhook />
          </CreateButton>
        )}
      </PageHeader>
      <Card>
        <PagedTable
          name="Webhooks"
          list={list}
          empty={`No webhooks yet.${can('account:write') ? ` ${HOW_TO_START}` : ''}`}
          columns={[
            {
              name: 'Endpoint',
              cell: ({ id, url }) => (
                <Link to="/webhooks/$id" params={{ id }}>
                  {url}
                </Link>
              ),
            },
            {
              name: 'Events',
              cell: ({ events }) => (events.length > 2 ? `${events.length} kinds` : events.join(', ')),
              isSoft: true,
            },
            { name: 'State', cell: (webhook) => <WebhookState {...webhook} /> },
            { name: 'Created', cell: ({ created_at }) => <Time at={created_at} />, isSoft: true },
          ]}
        />
      </Card>
    </>
  );
}

function NewWebhook() {
  const { can } = useWorkbench();
  const events = EVENT_TYPES.filter((event) => scopesOfEvent(event).some(can));
  const form = useForm({ initialValues: { url: '', events, enabled: true } });
  return (
    <SecretForm
      form={form}
      submit="Create webhook"
      secretTitle="The webhook’s secret"
      run={(api, webhook) => api.webhooks.create(webhook)}
    >
      <WebhookFields form={form} />
    </SecretForm>
  );
}
