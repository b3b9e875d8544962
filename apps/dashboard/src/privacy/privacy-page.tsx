import { erasePerson, exportPerson } from '@ropeline/sdk';
import { useQuery } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { useState } from 'react';
import { ConfirmButton } from '../components/dialog';
import { Field, Form } from '../components/form';
import { Loaded } from '../components/loaded';
import { Card, Figures, PageHeader } from '../components/page';
import { saveFile } from '../save-file';
import { useWorkbench } from '../session/session';

export function PrivacyPage() {
  const [search, setSearch] = useState<{ email: string; at: number }>();
  return (
    <>
      <PageHeader title="Privacy" about="Give someone a copy of their data, or erase it." />
      <Card title="Find a person">
        <Form
          submit="Find"
          action={(fields) => Promise.resolve(setSearch({ email: fields.text('email'), at: Date.now() }))}
        >
          <Field label="Email">
            <input name="email" inputMode="email" autoComplete="off" required />
          </Field>
        </Form>
      </Card>
      {search && <Person key={search.at} email={search.email} />}
    </>
  );
}

function Person({ email }: { email: string }) {
  const { api, can } = useWorkbench();
  const [isErased, setErased] = useState(false);
  const query = useQuery({ queryKey: ['person', email], queryFn: () => exportPerson(api, email), gcTime: 0 });

  return (
    <Loaded query={query}>
      {(person) => {
        const { as_lead: lead, as_subscriber: subscriber } = person;
        const file = () => new Blob([JSON.stringify(person, null, 2)], { type: 'application/json' });
        const actions = (
          <>
            <button onClick={() => saveFile('person.json', file())}>
              <Download /> Export
            </button>
            {can('leads:write') && can('subscribers:write') && (
              <ConfirmButton
                verb="Erase"
                thing="this person"
                warning={`All that is held on ${email} goes for good: their lead, its notes, their places on waitlists, and every copy that is queued or stored here.`}
                action={() => erasePerson(api, email).then(() => setErased(true))}
              />
            )}
          </>
        );
        return (
          <Card title="What is held" actions={actions}>
            <p className="soft">{email}</p>
            {isErased && (
              <p className="notice" role="status">
                This person’s data is erased.
              </p>
            )}
            <Figures
              of={{
                Leads: String(lead.leads.length),
                'Notes and status changes': String(lead.activity.length),
                Waitlists: String(subscriber.subscribers.length),
                'Webhook events': String(lead.webhook_events.length + subscriber.webhook_events.length),
                'Failed import rows': String(lead.failed_import_rows.length + subscriber.failed_import_rows.length),
              }}
            />
          </Card>
        );
      }}
    </Loaded>
  );
}
