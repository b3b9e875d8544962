import { Button, Group, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { erasePerson, exportPerson } from '@ropeline/sdk';
import { useQuery } from '@tanstack/react-query';
import { useAddress } from '../components/address';
import { ConfirmButton, DownloadButton } from '../components/buttons';
import { Loaded } from '../components/loaded';
import { Card, Figures, PageHeader } from '../components/page';
import { count } from '../format';
import { useWorkbench } from '../session/workbench';

export function PrivacyPage() {
  const [{ email = '' }] = useAddress();
  return (
    <>
      <PageHeader title="Privacy" about="Give someone a copy of their data, or erase it." />
      <Finder key={email} email={email} />
      {email && <Person email={email} />}
    </>
  );
}

function Finder({ email }: { email: string }) {
  const [, setAddress] = useAddress();
  const form = useForm({ initialValues: { email } });
  return (
    <Card title="Find a person">
      <form onSubmit={form.onSubmit((values) => setAddress(values))}>
        <Group align="end">
          <TextInput
            flex="1 1 220px"
            label="Email"
            inputMode="email"
            autoComplete="off"
            required
            {...form.getInputProps('email')}
          />
          <Button type="submit" variant="filled">
            Find
          </Button>
        </Group>
      </form>
    </Card>
  );
}

function Person({ email }: { email: string }) {
  const { api, can } = useWorkbench();
  const query = useQuery({ queryKey: ['person', email], queryFn: () => exportPerson(api, email), gcTime: 0 });
  const actions = (
    <>
      <DownloadButton
        file="person.json"
        download={async (client) => JSON.stringify(await exportPerson(client, email), null, 2)}
      />
      {can('leads:write') && can('subscribers:write') && (
        <ConfirmButton
          verb="Erase"
          thing="this person"
          warning={`All that is held on ${email} goes for good: their lead, its notes, their places on waitlists, and every copy that is queued or stored here.`}
          run={(client) => erasePerson(client, email)}
          done="This person’s data is erased."
        />
      )}
    </>
  );

  return (
    <Loaded query={query}>
      {({ as_lead: lead, as_subscriber: subscriber }) => (
        <Card title="What is held" actions={actions}>
          <Text c="dimmed">{email}</Text>
          <Figures
            of={{
              Leads: count(lead.leads.length),
              'Notes and status changes': count(lead.activity.length),
              Waitlists: count(subscriber.subscribers.length),
              Mails: count(subscriber.mails.length),
              'Webhook events': count(lead.webhook_events.length + subscriber.webhook_events.length),
              'Failed import rows': count(lead.failed_import_rows.length + subscriber.failed_import_rows.length),
            }}
          />
        </Card>
      )}
    </Loaded>
  );
}
