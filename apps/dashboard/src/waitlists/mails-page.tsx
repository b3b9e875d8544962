import { Button, Checkbox, Group, Textarea, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useDebouncedValue } from '@mantine/hooks';
import type { Waitlist, WaitlistMails, WaitlistsPreviewMailParams as Draft } from '@ropeline/sdk';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Send } from 'lucide-react';
import { useRef } from 'react';
import { oneOf, useAddress } from '../components/address';
import { DialogButton } from '../components/dialog';
import { EditForm, type Stored, useEditor } from '../components/edit-form';
import { Form } from '../components/form';
import { Choice } from '../components/inputs';
import { Loading } from '../components/loaded';
import { Card, Notice } from '../components/page';
import { Problem } from '../components/problem';

import { MailOff, useMailStatus } from '../mail/mail-status';
import { MailView } from '../mail/mail-view';
import { useWorkbench } from '../session/workbench';
import { WaitlistFrame } from './waitlist-frame';

type Kind = keyof WaitlistMails;

const TYPING_PAUSE_MS = 400;

const ABOUT: Record<Kind, string> = {
  confirmation: 'Asks a new subscriber to confirm their address, where double opt-in is on.',
  welcome: 'Gives them their position and their link, once they are in line.',
  referral: 'Tells them that a friend has joined through their link.',
  invitation: 'Tells them that you have invited them.',
};
const KINDS = Object.keys(ABOUT) as Kind[];

const IN_LINE = ['first_name', 'waitlist', 'position', 'referral_count', 'referral_url', 'status_url'];
const VARIABLES: Record<Kind, string[]> = {
  confirmation: ['waitlist', 'confirm_url'],
  welcome: IN_LINE,
  referral: IN_LINE,
  invitation: ['first_name', 'waitlist', 'invitation_url', 'status_url'],
};

export function WaitlistMailsPage() {
  return <WaitlistFrame>{(stored) => <Mails stored={stored} />}</WaitlistFrame>;
}

/** One form for all four, so that looking at another mail loses no edit. */
function Mails({ stored }: { stored: Stored<Waitlist> }) {
  const mayWrite = useWorkbench().can('subscribers:write');
  const [address, setAddress] = useAddress();
  const kind = oneOf(KINDS, address.mail) ?? (stored.row.double_opt_in ? 'confirmation' : 'welcome');
  const editor = useEditor(stored, ({ mails }) => ({ mails }));
  const { form } = editor;
  const { key, double_opt_in } = stored.row;
  const { subject, body } = form.getValues().mails[kind];
  const draft = { kind, subject: subject.trim() || null, body: body.trim() || null };
  const textarea = useRef<HTMLTextAreaElement>(null);

  function insert(variable: string): void {
    const element = textarea.current!;
    const text = variable === 'first_name' ? '{{ first_name | default: "there" }}' : `{{ ${variable} }}`;
    element.setRangeText(text, element.selectionStart, element.selectionEnd, 'end');
    form.setFieldValue(`mails.${kind}.body`, element.value);
    element.focus();
  }

  const faulty = KINDS.filter((each) => each !== kind && Object.keys(form.errors).some((path) => path.includes(each)));
  return (
    <>
      <MailOff />
      {double_opt_in && !stored.row.mails.confirmation.enabled && (
        <Notice tone="warn">
          The confirmation mail is off, so nobody can confirm unless you send them the link from a webhook.
        </Notice>
      )}
      <div className="halves">
        <Card title="Wording">
          <Choice
            label="Mail"
            description={ABOUT[kind]}
            options={KINDS}
            value={kind}
            onChange={({ target }) => setAddress({ mail: target.value }, { replace: true })}
          />
          <EditForm
            editor={editor}
            isReadOnly={!mayWrite}
            save={(api, patch, options) => api.waitlists.update(key, blanksAsDefaults(patch), options)}
          >
            <Checkbox label="Send this mail" {...form.getInputProps(`mails.${kind}.enabled`, { type: 'checkbox' })} />
            <TextInput label="Subject" maxLength={200} {...form.getInputProps(`mails.${kind}.subject`)} />
            <Textarea
              ref={textarea}
              label="Text"
              description="A blank line starts a paragraph. The button and the link to unsubscribe are added for you. A name is filled in only for someone who has confirmed. Empty a field to get its default back."
              maxLength={5_000}
              {...form.getInputProps(`mails.${kind}.body`)}
            />
            <Group gap={6} role="group" aria-label="Insert a variable">
              {VARIABLES[kind].map((variable) => (
                <Button key={variable} size="compact-xs" onClick={() => insert(variable)}>
                  {variable}
                </Button>
              ))}
            </Group>
            {faulty.length > 0 && (
              <Notice tone="bad">Nothing was saved. Look at the {faulty.join(' and ')} mail.</Notice>
            )}
          </EditForm>
        </Card>
        {mayWrite && <Preview waitlist={stored.row} draft={draft} />}
      </div>
    </>
  );
}

function blanksAsDefaults<Patch>(patch: Patch): Patch {
  return JSON.parse(JSON.stringify(patch), (_, value: unknown) =>
    typeof value === 'string' ? value.trim() || null : value,
  ) as Patch;
}

function Preview({ waitlist: { key, updated_at }, draft }: { waitlist: Waitlist; draft: Draft }) {
  const { api, environment } = useWorkbench();
  const canSend = useMailStatus().data?.configured || environment === 'sandbox';
  const [settled] = useDebouncedValue(JSON.stringify(draft), TYPING_PAUSE_MS);
  const { data, error } = useQuery({
    queryKey: ['mail preview', key, updated_at, settled],
    queryFn: ({ signal }) => api.waitlists.previewMail(key, JSON.parse(settled) as Draft, { signal }),
    placeholderData: keepPreviousData,
    refetchInterval: false,
  });
  const test = canSend && (
    <DialogButton size="xs" label="Send a test" title={`Test the ${draft.kind} mail`} leftSection={<Send />}>
      <TestForm waitlistKey={key} draft={draft} />
    </DialogButton>
  );
  return (
    <Card title="Preview" actions={test}>
      <Problem error={error} />
      {data ? <MailView mail={data} /> : !error && <Loading />}
    </Card>
  );
}

function TestForm({ waitlistKey, draft }: { waitlistKey: string; draft: Draft }) {
  const form = useForm({ initialValues: { email: '' } });
  return (
    <Form
      form={form}
      submit="Send"
      run={(api, { email }) => api.waitlists.testMail(waitlistKey, { ...draft, email })}
      done="The test is queued. You can follow it under Mail."
    >
      <TextInput
        label="Send it to"
        description="It has the wording that you see, saved or not. An inbox gets five tests a day."
        inputMode="email"
        autoComplete="email"
        required
        data-autofocus
        {...form.getInputProps('email')}
      />
    </Form>
  );
}
