import { Badge } from '@mantine/core';
import type { Waitlist } from '@ropeline/sdk';
import { Link, useParams } from '@tanstack/react-router';
import { Code, Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../components/dialog';
import { type Stored, useStored } from '../components/edit-form';

import { Loaded } from '../components/loaded';
import { PageHeader } from '../components/page';
import { MailDelay } from '../mail/mail-status';
import { useWorkbench } from '../session/workbench';
import { Snippet } from './snippet';
import { InviteFront } from './subscriber-actions';

const TABS = {
  Subscribers: '/waitlists/$key',
  Statistics: '/waitlists/$key/statistics',
  Mails: '/waitlists/$key/mails',
  Settings: '/waitlists/$key/settings',
} as const;

export function useWaitlist(key: string) {
  const { api } = useWorkbench();
  return useStored(['waitlist', key], () => api.waitlists.get(key));
}

/** What a waitlist's pages share: its heading, its actions and its tabs. */
export function WaitlistFrame({ children }: { children: (stored: Stored<Waitlist>) => ReactNode }) {
  const { can } = useWorkbench();
  const key = useParams({ strict: false }).key!;
  return (
    <Loaded query={useWaitlist(key)}>
      {(stored) => (
        <>
          <PageHeader
            title={stored.row.name}
            about={
              <>
                <Link to="/waitlists">Waitlists</Link> / <code>{key}</code>{' '}
                {stored.row.closed && <Badge color="warn">Closed</Badge>}
              </>
            }
          >
            <DialogButton label="Get the form" title="Put the form on your page" leftSection={<Code />}>
              <Snippet waitlist={stored.row} />
            </DialogButton>
            {can('subscribers:write') && (
              <DialogButton
                label="Invite"
                title="Invite from the front of the line"
                variant="filled"
                leftSection={<Send />}
              >
                <InviteFront waitlist={stored.row} />
              </DialogButton>
            )}
          </PageHeader>
          <MailDelay />
          <nav className="tabs" aria-label="This waitlist">
            {Object.entries(TABS).map(([name, to]) => (
              <Link key={to} to={to} params={{ key }} activeOptions={{ exact: true, includeSearch: false }}>
                {name}
              </Link>
            ))}
          </nav>
          {children(stored)}
        </>
      )}
    </Loaded>
  );
}
