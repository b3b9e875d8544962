import { EVENT_TYPES, scopesOfEvent } from '@ropeline/manifest';
import type { Delivery, EventType, Webhook } from '@ropeline/sdk';
import { useQuery } from '@tanstack/react-query';
import { Link, useLocation } from 'wouter';
import { ConfirmButton, DialogButton, SecretForm } from '../components/dialog';
import { Check, Checks, Field, Form } from '../components/form';
import { Loaded } from '../components/loaded';
import { Badge, Card, PageHeader, Time, type Tone } from '../components/page';
import { PagedTable } from '../components/table';
import { words } from '../format';
import { useWorkbench } from '../session/session';

const TONES: Record<Delivery['status'], Tone> = { succeeded: 'good', pending: 'warn', failed: 'bad' };

export function WebhookFields({ webhook }: { webhook?: Webhook }) {
  const { can } = useWorkbench();
  return (
    <>
      <Field label="URL">
        <input
          name="url"
          type="url"
          placeholder="https://example.com/hooks/ropeline"
          defaultValue={webhook?.url}
          required
        />
      </Field>
      <Checks
        legend="Events"
        name="events"
        options={EVENT_TYPES}
        checked={webhook?.events ?? EVENT_TYPES.filter((event) => scopesOfEvent(event).some(can))}
      />
    </>
  );
}

export function WebhookState({ enabled, disabled_reason, failing_since }: Webhook) {
  if (!enabled) return <Badge tone={disabled_reason ? 'bad' : undefined}>{disabled_reason ? 'Disabled' : 'Off'}</Badge>;
  return <Badge tone={failing_since ? 'warn' : 'good'}>{failing_since ? 'Failing' : 'Active'}</Badge>;
}

export function WebhookPage({ id }: { id: string }) {
  const { api, can } = useWorkbench();
  const [, navigate] = useLocation();
  const query = useQuery({ queryKey: ['webhook', id], queryFn: () => api.webhooks.get(id) });
  return (
    <Loaded query={query}>
      {(webhook) => (
        <>
          <PageHeader
            title={webhook.url}
            about={
              <>
                <Link href="/webhooks">Webhooks</Link> / <WebhookState {...webhook} />
              </>
            }
          >
            {can('account:write') && (
              <>
                <DialogButton label="Edit" className="small" title="Edit webhook">
                  {(close) => (
                    <Form
                      submit="Save"
                      action={(fields) =>
                        api.webhooks
                          .update(id, {
                            url: fields.text('url'),
                            events: fields.all<EventType>('events'),
                            enabled: fields.checked('enabled'),
                          })
                          .then(close)
                      }
                    >
                      <WebhookFields webhook={webhook} />
                      <Check label="Send events to this endpoint" name="enabled" checked={webhook.enabled} />
                    </Form>
                  )}
                </DialogButton>
                <DialogButton label="Rotate secret" className="small" title="Rotate this webhook's secret?">
                  {() => (
                    <SecretForm submit="Rotate" create={() => api.webhooks.rotate(id)}>
                      <p>For a day, deliveries are signed with both the old secret and the new one.</p>
                    </SecretForm>
                  )}
                </DialogButton>
                <ConfirmButton
                  verb="Delete"
                  thing="this webhook"
                  warning="Its queued deliveries and its log go with it."
                  action={() => api.webhooks.delete(id).then(() => navigate('/webhooks'))}
                />
              </>
            )}
          </PageHeader>
          {webhook.disabled_reason && (
            <p className="notice bad">Ropeline turned this webhook off. {webhook.disabled_reason}</p>
          )}
          {webhook.paused_until && (
            <p className="notice warn">
              The endpoint asked for a pause, until {new Date(webhook.paused_until).toLocaleTimeString()}.
            </p>
          )}
          <Deliveries id={id} />
        </>
      )}
    </Loaded>
  );
}

function Deliveries({ id }: { id: string }) {
  const { api, can } = useWorkbench();
  return (
    <Card title="Deliveries">
      <PagedTable<Delivery>
        name="Deliveries"
        of={id}
        empty="Nothing has been sent in the last 7 days."
        load={(cursor) => api.webhooks.deliveries(id, { cursor })}
        refreshMs={3_000}
        columns={{
          Event: (delivery) => (
            <DialogButton label={<code>{delivery.event_type}</code>} className="plain" title={delivery.event_type}>
              {(close) => (
                <>
                  <pre>
                    {delivery.payload
                      ? JSON.stringify(JSON.parse(delivery.payload), null, 2)
                      : 'Erased with the person that it was about.'}
                  </pre>
                  {can('account:write') && delivery.payload && (
                    <Form submit="Send again" action={() => api.webhooks.resend(id, delivery.id).then(close)} />
                  )}
                </>
              )}
            </DialogButton>
          ),
          Result: ({ status }) => <Badge tone={TONES[status]}>{words(status)}</Badge>,
          Answer: ({ error, response_status }) => <span className="soft">{error ?? response_status}</span>,
          Created: ({ created_at }) => <Time at={created_at} />,
          'Next attempt': ({ next_attempt_at }) => <Time at={next_attempt_at} />,
          Attempts: ({ attempts }) => attempts,
        }}
      />
    </Card>
  );
}
