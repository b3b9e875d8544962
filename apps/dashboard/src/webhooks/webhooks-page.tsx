import type { EventType, Webhook } from '@ropeline/sdk';
import { Link, useParams } from 'wouter';
import { CreateButton, SecretForm } from '../components/dialog';
import { PageHeader, Time } from '../components/page';
import { PagedTable } from '../components/table';
import { useWorkbench } from '../session/session';
import { WebhookFields, WebhookPage, WebhookState } from './webhook-page';

export function WebhooksPage() {
  const { api, can } = useWorkbench();
  const { id } = useParams();
  if (id) return <WebhookPage key={id} id={id} />;

  return (
    <>
      <PageHeader title="Webhooks" about="Signed events, sent to your endpoints and retried for a day.">
        {can('account:write') && (
          <CreateButton title="New webhook">
            {() => (
              <SecretForm
                submit="Create webhook"
                create={(fields) =>
                  api.webhooks.create({ url: fields.text('url'), events: fields.all<EventType>('events') })
                }
              >
                <WebhookFields />
              </SecretForm>
            )}
          </CreateButton>
        )}
      </PageHeader>
      <div className="card">
        <PagedTable<Webhook>
          name="Webhooks"
          empty="No webhooks yet. Add one to hear of leads, sign-ups and alerts as they happen."
          load={(cursor) => api.webhooks.list({ cursor })}
          columns={{
            Endpoint: (webhook) => <Link href={`/webhooks/${webhook.id}`}>{webhook.url}</Link>,
            Events: ({ events }) => (
              <span className="soft">{events.length > 2 ? `${events.length} kinds` : events.join(', ')}</span>
            ),
            State: (webhook) => <WebhookState {...webhook} />,
            Created: ({ created_at }) => <Time at={created_at} />,
          }}
        />
      </div>
    </>
  );
}
