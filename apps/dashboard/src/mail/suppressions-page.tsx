import { Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { Suppression } from '@ropeline/sdk';
import { ConfirmButton, CreateButton } from '../components/buttons';
import { Search } from '../components/filters';
import { Form } from '../components/form';
import { Choice } from '../components/inputs';
import { Card } from '../components/page';
import { PagedTable, useList } from '../components/paged-table';
import { Time } from '../components/time';
import { words } from '../format';
import { useWorkbench } from '../session/workbench';
import { MailFrame, SoughtByEmail } from './mail-frame';

const REASONS: Suppression['reason'][] = ['manual', 'bounce', 'complaint'];

export function SuppressionsPage() {
  const add = useWorkbench().can('subscribers:write') && (
    <CreateButton title="Suppress an address">
      <NewSuppression />
    </CreateButton>
  );
  return (
    <MailFrame action={add}>
      <Card>
        <Text c="dimmed">
          These addresses get no mail from any of your waitlists. One that the mail server refuses for good is added by
          itself. Add the bounces and complaints that reach you later.
        </Text>
        <div>
          <Search label="Find an email address" />
        </div>
        <SoughtByEmail>{(email) => <Suppressions sought={email} />}</SoughtByEmail>
      </Card>
    </MailFrame>
  );
}

function Suppressions({ sought }: { sought: string | undefined }) {
  const { api, can } = useWorkbench();
  const list = useList<Suppression>({
    key: ['suppressions', sought],
    load: (paging, options) => api.suppressions.list({ email: sought, ...paging }, options),
  });
  const removal = ({ email }: Suppression) => (
    <ConfirmButton
      size="xs"
      verb="Remove"
      thing={email}
      warning="It will get mail again. Writing to an address that bounced or complained harms the delivery of all your mail."
      run={(client) => client.suppressions.delete(email)}
      done={`${email} can get mail again.`}
    />
  );
  return (
    <PagedTable
      name="Suppressions"
      list={list}
      empty={sought ? 'That address is not suppressed.' : 'No address is suppressed.'}
      columns={[
        { name: 'Email', cell: ({ email }) => email },
        { name: 'Reason', cell: ({ reason }) => words(reason) },
        { name: 'Since', cell: ({ created_at }) => <Time at={created_at} />, isSoft: true },
        ...(can('subscribers:write') ? [{ name: 'Actions', cell: removal }] : []),
      ]}
    />
  );
}

function NewSuppression() {
  const form = useForm({ initialValues: { email: '', reason: REASONS[0] } });
  return (
    <Form
      form={form}
      submit="Suppress"
      run={(api, values) => api.suppressions.create(values)}
      done={({ email }) => `${email} will get no more mail.`}
    >
      <TextInput label="Email" inputMode="email" required data-autofocus {...form.getInputProps('email')} />
      <Choice label="Reason" options={REASONS} {...form.getInputProps('reason')} />
    </Form>
  );
}
