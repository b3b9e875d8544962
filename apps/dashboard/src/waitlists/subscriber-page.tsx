import { NumberInput, TextInput } from '@mantine/core';
import type { Subscriber, Waitlist } from '@ropeline/sdk';
import { useQuery } from '@tanstack/react-query';
import { Link, useParams } from '@tanstack/react-router';
import { DeleteButton } from '../components/buttons';
import { EditForm, type Stored, useEditor, useStored } from '../components/edit-form';
import { Choice } from '../components/inputs';
import { Loaded } from '../components/loaded';
import { MetadataInput } from '../components/metadata-input';
import { Card, Facts, PageHeader } from '../components/page';
import { PagedTable, useList } from '../components/paged-table';
import { Time } from '../components/time';
import { count } from '../format';
import { MailsTable } from '../mail/mails-table';
import { useWorkbench } from '../session/workbench';
import { SubscriberActions } from './subscriber-actions';
import { SUBSCRIBER_STATUSES, SubscriberBadges } from './subscriber-status';
import { useWaitlist } from './waitlist-frame';

export function SubscriberPage() {
  const { api } = useWorkbench();
  const { key, id } = useParams({ from: '/waitlists/$key/subscribers/$id' });
  const subscriber = useStored(['subscriber', key, id], () => api.subscribers.get(key, id));
  return (
    <Loaded query={useWaitlist(key)}>
      {({ row }) => <Loaded query={subscriber}>{(stored) => <OpenSubscriber waitlist={row} stored={stored} />}</Loaded>}
    </Loaded>
  );
}

function valuesOf({ name, phone, points, status, metadata }: Subscriber) {
  return { name: name ?? '', phone: phone ?? '', points, status, metadata };
}

function OpenSubscriber({ waitlist, stored }: { waitlist: Waitlist; stored: Stored<Subscriber> }) {
  const mayWrite = useWorkbench().can('subscribers:write');
  const editor = useEditor(stored, valuesOf);
  const { form } = editor;
  const [{ key }, subscriber] = [waitlist, stored.row];
  const { id, email, status, referred_by } = subscriber;
  return (
    <>
      <PageHeader
        title={email}
        about={
          <>
            <Link to="/waitlists/$key" params={{ key }}>
              {waitlist.name}
            </Link>{' '}
            / <SubscriberBadges {...subscriber} />
          </>
        }
      >
        <SubscriberActions waitlist={waitlist} subscribers={[subscriber]} />
        {mayWrite && (
          <DeleteButton
            thing={email}
            warning={`They lose their place on this waitlist${referred_by ? ', and whoever referred them loses the credit' : ''}.`}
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
              <Choice
                label="Status"
                options={SUBSCRIBER_STATUSES.filter((each) => each !== 'pending' || status === 'pending')}
                {...form.getInputProps('status')}
              />
            </div>
            <MetadataInput {...form.getInputProps('metadata')} />
          </EditForm>
        </Card>
        <Standing waitlistKey={key} subscriber={subscriber} />
      </div>
      <Referrals waitlistKey={key} subscriber={subscriber} />
      <Card title="Mails">
        <MailsTable isOfOnePerson filters={{ email, topic: key }} empty="No mail in the last 30 days." />
      </Card>
    </>
  );
}

interface About {
  waitlistKey: string;
  subscriber: Subscriber;
}

function SubscriberLink({ waitlistKey: key, subscriber: { id, email } }: About) {
  return (
    <Link to="/waitlists/$key/subscribers/$id" params={{ key, id }}>
      {email}
    </Link>
  );
}

function Standing({ waitlistKey, subscriber }: About) {
  const { api } = useWorkbench();
  const { position, confirmed_at, referred_by, referral_url, status_url, status } = subscriber;
  const referrer = useQuery({
    queryKey: ['referrer', waitlistKey, referred_by],
    queryFn: () => api.subscribers.list(waitlistKey, { referral_code: referred_by! }),
    enabled: referred_by !== null,
  }).data?.data[0];
  return (
    <Card title="In the line">
      <Facts
        of={{
          Position: position && `#${count(position)}`,
          Joined: <Time at={subscriber.joined_at} />,
          Confirmed: confirmed_at ? <Time at={confirmed_at} /> : status === 'pending' && 'Not yet',
          'Came from': subscriber.referring_domain,
          'Referred by': referrer ? <SubscriberLink waitlistKey={waitlistKey} subscriber={referrer} /> : referred_by,
          'Credited referrals': subscriber.referral_count,
          'Referral link': referral_url,
          'Their own page': (
            <a href={status_url} target="_blank" rel="noreferrer">
              Open it as they see it
            </a>
          ),
        }}
      />
    </Card>
  );
}

function Referrals({ waitlistKey, subscriber: { referral_code } }: About) {
  const { api } = useWorkbench();
  const list = useList<Subscriber>({
    key: ['referrals', waitlistKey, referral_code],
    load: (paging, options) => api.subscribers.list(waitlistKey, { referred_by: referral_code, ...paging }, options),
    limit: 10,
    parameter: 'referrals',
  });
  return (
    <Card title="Referrals">
      <PagedTable
        name="Referrals"
        list={list}
        empty="Nobody has joined through their link."
        columns={[
          { name: 'Email', cell: (friend) => <SubscriberLink waitlistKey={waitlistKey} subscriber={friend} /> },
          { name: 'Status', cell: (friend) => <SubscriberBadges {...friend} /> },
          { name: 'Joined', cell: ({ joined_at }) => <Time at={joined_at} />, isSoft: true },
        ]}
      />
    </Card>
  );
}
