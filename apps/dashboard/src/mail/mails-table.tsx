import { Anchor, Badge, Text } from '@mantine/core';
import type { Mail, MailsListParams, MailState } from '@ropeline/sdk';
import { Link } from '@tanstack/react-router';
import { openDialog } from '../components/dialog';
import { PagedTable, useList } from '../components/paged-table';
import type { Column } from '../components/table';
import { Time } from '../components/time';
import { words } from '../format';
import { useWorkbench } from '../session/workbench';
import type { Tone } from '../theme';
import { MailView } from './mail-view';

const TONES: Record<MailState, Tone> = {
  queued: 'accent',
  sent: 'good',
  failed: 'bad',
  suppressed: 'warn',
  limited: 'warn',
  cancelled: 'soft',
  sandbox: 'soft',
};
export const MAIL_STATES = Object.keys(TONES) as MailState[];

const [MOVING_REFRESH_MS, REFRESH_MS] = [3_000, 30_000];

const RECIPIENT: Column<Mail> = {
  name: 'To',
  cell: ({ email, topic, kind }) =>
    topic?.startsWith('wl_') && kind !== 'test' ? (
      <Link to="/waitlists/$key/subscribers/$id" params={{ key: topic, id: email }}>
        {email}
      </Link>
    ) : (
      email
    ),
};

const COLUMNS: Column<Mail>[] = [
  { name: 'Subject', cell: (mail) => <Subject {...mail} /> },
  {
    name: 'State',
    cell: ({ state, error }) => (
      <div>
        <Badge color={TONES[state]}>{words(state)}</Badge>
        {error && (
          <Text size="xs" c="dimmed">
            {error}
          </Text>
        )}
      </div>
    ),
  },
  { name: 'When', cell: ({ sent_at, created_at }) => <Time at={sent_at ?? created_at} />, isSoft: true },
];

/** Only the sandbox's can be opened. */
function Subject({ subject, text, html }: Mail) {
  if (text === null || html === null) return subject;
  return (
    <Anchor
      component="button"
      ta="start"
      onClick={() => openDialog('A mail in the sandbox', <MailView mail={{ subject, text, html }} />)}
    >
      {subject}
    </Anchor>
  );
}

export function MailsTable({
  filters,
  empty,
  isOfOnePerson,
}: {
  filters: Pick<MailsListParams, 'email' | 'state' | 'topic'>;
  empty: string;
  isOfOnePerson?: boolean;
}) {
  const { api } = useWorkbench();
  const list = useList<Mail>({
    key: ['mails', filters],
    load: (paging, options) => api.mails.list({ ...filters, ...paging }, options),
    // One that has an error is waiting for something slower.
    refetchInterval: ({ state }) =>
      state.data?.data.some((mail) => mail.state === 'queued' && !mail.error) ? MOVING_REFRESH_MS : REFRESH_MS,
  });
  return (
    <PagedTable name="Mails" list={list} empty={empty} columns={isOfOnePerson ? COLUMNS : [RECIPIENT, ...COLUMNS]} />
  );
}
