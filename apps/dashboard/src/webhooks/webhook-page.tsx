import { Text } from '@mantine/core';
import type { Webhook } from '@ropeline/sdk';
import { Link, useParams } from '@tanstack/react-router';
import { DeleteButton } from '../components/buttons';
import { DialogButton } from '../components/dialog';
import { EditForm, type Stored, useEditor, useStored } from '../components/edit-form';
import { Loaded } from '../components/loaded';
import { Notice, PageHeader } from '../components/page';
import { SecretForm } from '../components/secret';
import { useWorkbench } from '../session/workbench';
import { Deliveries, DELIVERIES_REFRESH_MS } from './deliveries';
import { TestEventButton } from './test-event';
import { WebhookFields, WebhookState } from './webhook-fields';

export function WebhookPage() {
  const { api } = useWorkbench();
  const { id } = useParams({ from: '/webhooks/$id' });
  const query = useStored(['webhook', id], () => api.webhooks.get(id), { refetchInterval: DELIVERIES_REFRESH_MS });
  return <Loaded query={query}>{(stored) => <OpenWebhook stored={stored} />}</Loaded>;
}

function OpenWebhook({ stored }: { stored: Stored<Webhook> }) {
  const { can } = useWorkbench();
  const { id, url, disabled_reason, paused_until } = stored.row;
  return (
    <>
      <PageHeader
        title={url}
        about={
          <>
            <Link to="/webhooks">Webhooks</Link> / <WebhookState {...stored.row} />
          </>
        }
      >
        {can('account:write') && (
          <>
            <TestEventButton webhookId={id} />
            <DialogButton label="Edit" title="Edit webhook">
              <EditWebhook stored={stored} />
            </DialogButton>
            <DialogButton label="Rotate secret" title="Rotate this webhook’s secret?">
              <SecretForm submit="Rotate" secretTitle="The webhook’s new secret" run={(api) => api.webhooks.rotate(id)}>
                <Text>For a day, deliveries are signed with both the old secret and the new one.</Text>
              </SecretForm>
            </DialogButton>
            <DeleteButton
              thing="this webhook"
              warning="Its queued deliveries and its log go with it."
              run={(api) => api.webhooks.delete(id)}
              thenGo={{ to: '/webhooks' }}
            />
          </>
        )}
      </PageHeader>
      {disabled_reason && <Notice tone="bad">Ropeline turned this webhook off. {disabled_reason}</Notice>}
      {paused_until && (
        <Notice tone="warn">
          The endpoint asked for a pause, until {new Date(paused_until).toLocaleTimeString()}.
        </Notice>
      )}
      <Deliveries webhookId={id} />
    </>
  );
}

function EditWebhook({ stored }: { stored: Stored<Webhook> }) {
  const editor = useEditor(stored, ({ url, events, enabled }) => ({ url, events, enabled }));
  return (
    <EditForm editor={editor} save={(api, patch, options) => api.webhooks.update(stored.row.id, patch, options)}>
      <WebhookFields form={editor.form} />
    </EditForm>
  );
}
