import { NumberInput, Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import { addToLeads, type Subscriber, type Waitlist } from '@ropeline/sdk';
import { DialogButton } from '../components/dialog';
import { Form } from '../components/form';
import { ListInput } from '../components/inputs';
import { Notice } from '../components/page';
import { count, counted } from '../format';
import { useMailStatus } from '../mail/mail-status';
import { useWorkbench } from '../session/workbench';

const people = (number: number) => counted(number, 'person', 'people');

interface Chosen {
  waitlist: Waitlist;
  subscribers: Subscriber[];
  onDone?: () => void;
}

/** For one subscriber on their page, or several in the list. */
export function SubscriberActions({ size, ...chosen }: Chosen & { size?: string }) {
  const { can } = useWorkbench();
  const { subscribers } = chosen;
  const waiting = subscribers.filter(({ status }) => status === 'waiting');
  const name = (some: Subscriber[]) => (some.length === 1 ? some[0]!.email : people(some.length));
  return (
    <>
      {can('subscribers:write') && waiting.length > 0 && (
        <DialogButton size={size} label={size ? 'Invite selected' : 'Invite'} title={`Invite ${name(waiting)}?`}>
          <InviteChosen {...chosen} subscribers={waiting} passedOver={subscribers.length - waiting.length} />
        </DialogButton>
      )}
      {can('leads:write') && (
        <DialogButton size={size} label="Add to leads" title={`Add ${name(subscribers)} to leads`}>
          <AddToLeads {...chosen} />
        </DialogButton>
      )}
    </>
  );
}

/** What an invitation will do, since it may reach nobody. */
function Consequences({ waitlist: { mails, invitation_url } }: { waitlist: Waitlist }) {
  const isMailed = useMailStatus().data?.configured !== false && mails.invitation.enabled;
  return (
    <>
      <Text>They are marked as invited{isMailed && ' and get the invitation mail'}, and everyone else moves up.</Text>
      {!isMailed && (
        <Notice tone="warn">
          No mail will go out. Tell them yourself, for example from the subscriber.invited webhook.
        </Notice>
      )}
      {isMailed && !invitation_url && (
        <Notice tone="warn">The mail has nowhere to send them yet. Under Settings, say where invited people go.</Notice>
      )}
    </>
  );
}

export function InviteFront({ waitlist }: { waitlist: Waitlist }) {
  const form = useForm({ initialValues: { count: 100 } });
  return (
    <Form
      form={form}
      submit="Invite"
      run={(api, values) => api.subscribers.invite(waitlist.key, values)}
      done={({ invited }) => `Invited ${people(invited)}.`}
    >
      <Consequences waitlist={waitlist} />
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

function InviteChosen({ waitlist, subscribers, passedOver, onDone }: Chosen & { passedOver: number }) {
  return (
    <Form
      submit="Invite"
      run={(api) => api.subscribers.invite(waitlist.key, { ids: subscribers.map(({ id }) => id) })}
      done={({ invited }) => `Invited ${people(invited)}.`}
      onDone={onDone}
    >
      <Consequences waitlist={waitlist} />
      {passedOver > 0 && <Text c="dimmed">That leaves out {people(passedOver)} not waiting in line.</Text>}
    </Form>
  );
}

function AddToLeads({ waitlist, subscribers, onDone }: Chosen) {
  const form = useForm<{ tags: string[] }>({ initialValues: { tags: [] } });
  return (
    <Form
      form={form}
      submit="Add to leads"
      run={(api, { tags }) => addToLeads(api, subscribers, { source: waitlist.name, tags })}
      done={({ added, existing, failed }) =>
        [
          `Added ${counted(added, 'lead')}.`,
          existing > 0 ? `${counted(existing, 'was', 'were')} there already.` : '',
          failed[0] ? `${count(failed.length)} failed: ${failed[0].message}` : '',
        ].join(' ')
      }
      onDone={onDone}
    >
      <Text>
        Each becomes a lead with their answers, and with this waitlist as its source. Someone who is a lead already is
        left as they are.
      </Text>
      <ListInput label="Tags" {...form.getInputProps('tags')} />
    </Form>
  );
}
