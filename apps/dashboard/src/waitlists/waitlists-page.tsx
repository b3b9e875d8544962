import { Badge } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { Waitlist } from '@ropeline/sdk';
import { Link, useNavigate } from '@tanstack/react-router';
import { CreateButton } from '../components/buttons';
import { Form } from '../components/form';
import { Loaded } from '../components/loaded';
import { Card, PageHeader } from '../components/page';
import { PagedTable, useList } from '../components/paged-table';
import { Time } from '../components/time';
import { useMailStatus } from '../mail/mail-status';
import { useWorkbench } from '../session/workbench';
import { BasicFields, toSettings, waitlistValues } from './waitlist-fields';

export function WaitlistsPage() {
  const { api, can } = useWorkbench();
  // Asked for now, so that the dialog opens with its fields.
  useMailStatus();
  const list = useList<Waitlist>({
    key: ['waitlists'],
    load: (paging, options) => api.waitlists.list(paging, options),
  });
  return (
    <>
      <PageHeader title="Waitlists" about="People sign up, and move up by bringing their friends.">
        {can('subscribers:write') && (
          <CreateButton title="New waitlist">
            <NewWaitlist />
          </CreateButton>
        )}
      </PageHeader>
      <Card>
        <PagedTable
          name="Waitlists"
          list={list}
          empty="No waitlists yet."
          columns={[
            {
              name: 'Name',
              cell: ({ key, name }) => (
                <Link to="/waitlists/$key" params={{ key }}>
                  {name}
                </Link>
              ),
            },
            { name: 'Key', cell: ({ key }) => <code>{key}</code> },
            {
              name: 'Form',
              cell: ({ form_enabled, closed }) =>
                closed ? (
                  <Badge color="warn">Closed</Badge>
                ) : (
                  <Badge color={form_enabled ? 'good' : 'soft'}>{form_enabled ? 'Open' : 'Off'}</Badge>
                ),
            },
            { name: 'Created', cell: ({ created_at }) => <Time at={created_at} />, isSoft: true },
          ]}
        />
      </Card>
    </>
  );
}

function NewWaitlist() {
  return <Loaded query={useMailStatus()}>{({ configured }) => <NewWaitlistForm canMail={configured} />}</Loaded>;
}

function NewWaitlistForm({ canMail }: { canMail: boolean }) {
  const form = useForm({ initialValues: { ...waitlistValues(), double_opt_in: canMail } });
  const navigate = useNavigate();
  return (
    <Form
      form={form}
      submit="Create waitlist"
      run={(api, values) => api.waitlists.create(toSettings(values))}
      done={({ name }) => `Created ${name}.`}
      onDone={({ key }) => void navigate({ to: '/waitlists/$key', params: { key }, ignoreBlocker: true })}
    >
      <BasicFields form={form} />
    </Form>
  );
}
