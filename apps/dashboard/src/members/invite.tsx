import { TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { APIError, type InvitedMember, type Member } from '@ropeline/sdk';
import { CreateButton } from '../components/buttons';
import { Form } from '../components/form';
import { showSecret } from '../components/secret';
import { membersOf } from './members-api';
import { RoleInput } from './role-input';

/** A server without mail gives the link to whoever invites. */
export function showingLink(member: InvitedMember): InvitedMember {
  if (member.invite_url) showSecret(`Pass this link to ${member.email}`, member.invite_url, 'link');
  return member;
}

export function invitedInWords({ email, invite_url }: InvitedMember): string {
  return invite_url ? `Invited ${email}. The link works once, for 3 days.` : `An invitation is on its way to ${email}.`;
}

/** @param workspaceId For the operator. */
export function InviteButton({ workspaceId }: { workspaceId?: string }) {
  return (
    <CreateButton title="Invite someone">
      <Invite workspaceId={workspaceId} />
    </CreateButton>
  );
}

function Invite({ workspaceId }: { workspaceId?: string }) {
  const form = useForm<Pick<Member, 'email' | 'role'>>({ initialValues: { email: '', role: 'member' } });
  return (
    <Form
      form={form}
      submit="Invite"
      run={async (api, member) => showingLink(await membersOf(api, workspaceId).create(member))}
      done={invitedInWords}
      errorsFor={(error) =>
        error instanceof APIError && error.code === 'CONFLICT' ? { email: error.message } : undefined
      }
    >
      <TextInput label="Email" inputMode="email" required data-autofocus {...form.getInputProps('email')} />
      <RoleInput {...form.getInputProps('role')} />
    </Form>
  );
}
