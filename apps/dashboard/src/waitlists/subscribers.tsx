import type { Subscriber, SubscriberStatus } from '@ropeline/sdk';
import { useState } from 'react';
import { ConfirmButton, DialogButton } from '../components/dialog';
import { Field, Filter, Form, Options, Search } from '../components/form';
import { Badge, Card, Time, type Tone } from '../components/page';
import { PagedTable } from '../components/table';
import { ExportButton, ImportButton } from '../components/transfer';
import { words } from '../format';
import { useWorkbench } from '../session/session';

const TONES: Record<SubscriberStatus, Tone | undefined> = {
  waiting: 'accent',
  invited: 'good',
  unsubscribed: undefined,
};
const STATUSES = Object.keys(TONES) as SubscriberStatus[];

export function Subscribers({ waitlistKey: key }: { waitlistKey: string }) {
  const { api, can } = useWorkbench();
  const [search, setSearch] = useState<string>();
  const [status, setStatus] = useState<SubscriberStatus>();
  const mayWrite = can('subscribers:write');

  const actions = (
    <>
      <ExportButton name="subscribers" download={() => api.subscribers.export(key, { search, status })} />
      {mayWrite && <ImportButton name="subscribers" send={(...args) => api.subscribers.import(key, ...args)} />}
    </>
  );
  return (
    <Card title="Subscribers" actions={actions}>
      <div className="row">
        <Search label="Search by email or name" onSearch={setSearch} />
        <Filter label="Status" options={STATUSES} onChoose={setStatus} />
      </div>
      <PagedTable<Subscriber>
        name="Subscribers"
        of={[key, search, status]}
        empty={(search ?? status) ? 'Nobody matches.' : 'Nobody has signed up yet.'}
        load={(cursor) =>
          api.subscribers.list(key, {
            search,
            status,
            cursor,
            sort_by: status && status !== 'waiting' ? 'date' : 'position',
          })
        }
        columns={{
          Position: ({ position }) => position && `#${position}`,
          Email: (subscriber) =>
            mayWrite ? (
              <DialogButton label={subscriber.email} className="plain" title={subscriber.email}>
                {(close) => <Edit waitlistKey={key} subscriber={subscriber} close={close} />}
              </DialogButton>
            ) : (
              subscriber.email
            ),
          Status: (subscriber) => (
            <div className="row">
              <Badge tone={TONES[subscriber.status]}>{words(subscriber.status)}</Badge>
              {subscriber.referral_withheld && (
                <Badge tone="warn">No credit: {words(subscriber.referral_withheld).toLowerCase()}</Badge>
              )}
            </div>
          ),
          Joined: ({ joined_at }) => <Time at={joined_at} />,
          Referrals: ({ referral_count }) => referral_count,
          Points: ({ points }) => points,
        }}
      />
    </Card>
  );
}

function Edit({
  waitlistKey,
  subscriber: { id, email, points, status },
  close,
}: {
  waitlistKey: string;
  subscriber: Subscriber;
  close: () => void;
}) {
  const { api } = useWorkbench();
  // What was not edited is not sent, so that a referral that came meanwhile is not undone.
  const edited = <Value,>(value: Value, shown: Value) => (value === shown ? undefined : value);
  return (
    <>
      <Form
        submit="Save"
        action={(fields) =>
          api.subscribers
            .update(waitlistKey, id, {
              points: edited(fields.number('points'), points),
              status: edited(fields.text('status') as SubscriberStatus, status),
            })
            .then(close)
        }
      >
        <div className="pairs">
          <Field label="Points">
            <input name="points" type="number" defaultValue={points} required />
          </Field>
          <Field label="Status">
            <select name="status" defaultValue={status}>
              <Options of={STATUSES} />
            </select>
          </Field>
        </div>
      </Form>
      <div className="row">
        <ConfirmButton
          verb="Delete"
          thing={email}
          warning="Everything that is kept about them is removed."
          action={() => api.subscribers.delete(waitlistKey, id)}
        />
      </div>
    </>
  );
}
