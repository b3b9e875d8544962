import { NumberInput, Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { Waitlist } from '@ropeline/sdk';
import { Link, useParams } from '@tanstack/react-router';
import { Code, Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../components/dialog';
import { type Stored, useStored } from '../components/edit-form';
import { Form } from '../components/form';
import { Loaded } from '../components/loaded';
import { PageHeader } from '../components/page';
import { counted } from '../format';
import { useWorkbench } from '../session/workbench';
import { Snippet } from './snippet';

const TABS = {
  Subscribers: '/waitlists/$key',
  Statistics: '/waitlists/$key/statistics',
  Settings: '/waitlists/$key/settings',
} as const;

/** What a waitlist's pages share: its heading, its actions and its tabs. */
export function WaitlistFrame({ children }: { children: (stored: Stored<Waitlist>) => ReactNode }) {
  const { api, can } = useWorkbench();
  const key = useParams({ strict: false }).key!;
  return (
    <Loaded query={useStored(['waitlist', key], () => api.waitlists.get(key))}>
      {(stored) => (
        <>
          <PageHeader
            title={stored.row.name}
            about={
              <>
                <Link to="/waitlists">Waitlists</Link> / <code>{key}</code>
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
                <Invite waitlistKey={key} />
              </DialogButton>
            )}
          </PageHeader>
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

function Invite({ waitlistKey }: { waitlistKey: string }) {
  const form = useForm({ initialValues: { count: 100 } });
  return (
    <Form
      form={form}
      submit="Invite"
      run={(api, values) => api.subscribers.invite(waitlistKey, values)}
      done={({ invited }) => `Invited ${counted(invited, 'person', 'people')}.`}
    >
      <Text>
        They are marked as invited and everyone else moves up. Send your own mail from the subscriber.invited webhook.
      </Text>
      <NumberInput
        label="How many"
        min={1}
        allowDecimal={false}
        hideControls
        required
        data-autofocus
        {...form.getInputProps('count')}
      />
    </Form>
  );
}
