import { NumberInput, TextInput } from '@mantine/core';
import type { Subscriber } from '@ropeline/sdk';
import { Link, useParams } from '@tanstack/react-router';
import { DeleteButton } from '../components/buttons';
import { EditForm, type Stored, useEditor, useStored } from '../components/edit-form';
import { Choice } from '../components/inputs';
import { Loaded } from '../components/loaded';
import { MetadataInput } from '../components/metadata-input';
import { Card, Facts, PageHeader } from '../components/page';
import { Time } from '../components/time';
import { count } from '../format';
import { useWorkbench } from '../session/workbench';
import { SUBSCRIBER_STATUSES, SubscriberBadges } from './subscriber-status';

export function SubscriberPage() {
  const { api } = useWorkbench();
  const { key, id } = useParams({ from: '/waitlists/$key/subscribers/$id' });
  return (
    <Loaded query={useStored(['subscriber', key, id], () => api.subscribers.get(key, id))}>
      {(stored) => <OpenSubscriber waitlistKey={key} stored={stored} />}
    </Loaded>
  );
}

function valuesOf({ name, phone, points, status, metadata }: Subscriber) {
  return { name: name ?? '', phone: phone ?? '', points, status, metadata };
}

function OpenSubscriber({ waitlistKey: key, stored }: { waitlistKey: string; stored: Stored<Subscriber> }) {
  const mayWrite = useWorkbench().can('subscribers:write');
  const editor = useEditor(stored, valuesOf);
  const { form } = editor;
  const subscriber = stored.row;
  const { id, email, position } = subscriber;
  return (
    <>
      <PageHeader
        title={email}
        about={
          <>
            <Link to="/waitlists/$key" params={{ key }}>
              Subscribers
            </Link>{' '}
            / <SubscriberBadges {...subscriber} />
          </>
        }
      >
        {mayWrite && (
          <DeleteButton
            thing={email}
            warning="They lose their place on this waitlist."
            run={(api) => api.subscribers.delete(key, id)}
            thenGo={{ to: '/waitlists/$key', params: { key } }}
          />
        )}
      </PageHeader>
      <div className="halves">
        <Card title="Details">
          <EditForm
            editor={editor}
            isReadOnly={!mayWrite}
            save={(api, patch, options) => api.subscribers.update(key, id, patch, options)}
          >
            <div className="pairs">
              <TextInput label="Name" {...form.getInputProps('name')} />
              <TextInput label="Phone" {...form.getInputProps('phone')} />
              <NumberInput
                label="Points"
                allowDecimal={false}
                hideControls
                required
                {...form.getInputProps('points')}
              />
              <Choice label="Status" options={SUBSCRIBER_STATUSES} {...form.getInputProps('status')} />
            </div>
            <MetadataInput {...form.getInputProps('metadata')} />
          </EditForm>
        </Card>
        <Card title="In the line">
          <Facts
            of={{
              Position: position && `#${count(position)}`,
              Joined: <Time at={subscriber.joined_at} />,
              'Came from': subscriber.referring_domain,
              Referrals: subscriber.referral_count,
              'Referral link': subscriber.referral_url,
            }}
          />
        </Card>
      </div>
    </>
  );
}
