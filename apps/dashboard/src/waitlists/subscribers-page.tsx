import { Group, Text } from '@mantine/core';
import type { Subscriber, Waitlist } from '@ropeline/sdk';
import { Link } from '@tanstack/react-router';
import { Upload } from 'lucide-react';
import { useAddress } from '../components/address';
import { DownloadButton } from '../components/buttons';
import { Filter, Search } from '../components/filters';
import { ButtonLink, Card } from '../components/page';
import { PagedTable, useList, useSelection, useSorting } from '../components/paged-table';
import { Time } from '../components/time';
import { count, words } from '../format';
import { useWorkbench } from '../session/workbench';
import { SubscriberActions } from './subscriber-actions';
import { SUBSCRIBER_STATUSES, SubscriberBadges } from './subscriber-status';
import { WaitlistFrame } from './waitlist-frame';

export function SubscribersPage() {
  return <WaitlistFrame>{({ row }) => <Subscribers waitlist={row} />}</WaitlistFrame>;
}

function Subscribers({ waitlist }: { waitlist: Waitlist }) {
  const { key } = waitlist;
  const { api, can } = useWorkbench();
  const [{ search, status }] = useAddress();
  // The server refuses a status that it does not know. To drop it would show, and export, every subscriber.
  const filters = { search, status: status as Subscriber['status'] | undefined };
  const sorting = useSorting({ position: 'asc', date: 'desc', email: 'asc', points: 'desc', referral_count: 'desc' });
  const query = { ...filters, sort_by: sorting.by, sort_dir: sorting.direction };
  const list = useList<Subscriber>({
    key: ['subscribers', key, query],
    load: (paging, options) => api.subscribers.list(key, { ...query, ...paging }, options),
    limit: 50,
  });
  const selection = useSelection(list, ({ email }) => email);

  return (
    <Card>
      <Group>
        <Search label="Search name, email or phone" />
        <Filter name="status" options={SUBSCRIBER_STATUSES} labelOf={words} />
        <DownloadButton file="subscribers.csv" download={({ subscribers }) => subscribers.export(key, filters)} />
        {can('subscribers:write') && (
          <ButtonLink to="/imports/new" search={{ waitlist: key }} leftSection={<Upload />}>
            Import
          </ButtonLink>
        )}
      </Group>
      {selection.rows.length > 0 && (
        <Group mih={30} role="group" aria-label="Selected subscribers">
          <Text fw={550} role="status">
            {count(selection.rows.length)} selected
          </Text>
          <SubscriberActions
            size="xs"
            waitlist={waitlist}
            subscribers={selection.rows}
            onDone={() => selection.set([])}
          />
        </Group>
      )}
      <PagedTable
        name="Subscribers"
        selection={can('subscribers:write') || can('leads:write') ? selection : undefined}
        list={list}
        sorting={sorting}
        empty={(search ?? status) ? 'Nobody matches.' : 'Nobody has signed up yet.'}
        columns={[
          {
            name: 'Email',
            sort: 'email',
            cell: ({ id, email }) => (
              <Link to="/waitlists/$key/subscribers/$id" params={{ key, id }}>
                {email}
              </Link>
            ),
          },
          { name: 'Name', cell: ({ name }) => name },
          { name: 'Position', sort: 'position', cell: ({ position }) => position && `#${count(position)}` },
          { name: 'Status', cell: (subscriber) => <SubscriberBadges {...subscriber} /> },
          { name: 'Joined', sort: 'date', cell: ({ joined_at }) => <Time at={joined_at} />, isSoft: true },
          { name: 'Referrals', sort: 'referral_count', cell: ({ referral_count }) => referral_count },
          { name: 'Points', sort: 'points', cell: ({ points }) => points },
        ]}
      />
    </Card>
  );
}
