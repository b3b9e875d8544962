import { Badge, Button, Group } from '@mantine/core';
import type { Member } from '@ropeline/sdk';
import { useAction } from '../components/action';
import { DialogButton } from '../components/dialog';
import { Card } from '../components/page';
import { PagedTable, useList } from '../components/paged-table';
import { reportFailure } from '../components/problem';
import { Time } from '../components/time';
import { words } from '../format';
import { SignInLinkButton } from '../operator/sign-in-link';
import { useWorkbench } from '../session/workbench';
import { ChangeRole, RemoveMember } from './change-member';
import { InviteButton, invitedInWords, showingLink } from './invite';
import { membersOf } from './members-api';

/** @param workspaceId For the operator. */
export function MembersTable({ workspaceId }: { workspaceId?: string }) {
  const { api, can, session } = useWorkbench();
  const ownId = session.role === 'member' && session.member_id;
  const list = useList<Member>({
    key: ['members', workspaceId],
    load: (paging, options) => membersOf(api, workspaceId).list({ ...paging, sort_dir: 'asc' }, options),
  });
  return (
    <Card title={workspaceId && 'Members'} actions={<InviteButton workspaceId={workspaceId} />}>
      <PagedTable
        name="Members"
        list={list}
        empty={
          workspaceId
            ? 'No members yet.'
            : 'No members yet. Invite yourself as an owner, and your sign-in no longer depends on a key.'
        }
        columns={[
          {
            name: 'Email',
            cell: ({ id, email }) => (
              <span>
                {email} {id === ownId && <Badge color="accent">You</Badge>}
              </span>
            ),
          },
          { name: 'Role', cell: ({ role }) => words(role) },
          {
            name: 'Last seen',
            cell: ({ last_seen_at }) =>
              last_seen_at ? <Time at={last_seen_at} /> : <Badge color="warn">Invited</Badge>,
            isSoft: true,
          },
          {
            name: 'Actions',
            cell: (member) =>
              (workspaceId ?? can('account:write')) && <Actions member={member} workspaceId={workspaceId} />,
          },
        ]}
      />
    </Card>
  );
}

function Actions(props: { member: Member; workspaceId?: string }) {
  const { member, workspaceId } = props;
  const invite = useAction({
    run: async (api) => showingLink(await api.members.invite(member.id)),
    done: invitedInWords,
    onError: reportFailure,
  });
  return (
    <Group justify="end">
      {workspaceId ? (
        <SignInLinkButton size="xs" workspaceId={workspaceId} member={member.email} />
      ) : (
        !member.last_seen_at && (
          <Button size="xs" aria-busy={invite.isPending} onClick={({ detail }) => detail < 2 && invite.start()}>
            Invite again
          </Button>
        )
      )}
      <DialogButton size="xs" label="Change role" title={`Change the role of ${member.email}`}>
        <ChangeRole {...props} />
      </DialogButton>
      <DialogButton size="xs" color="bad" label="Remove" title={`Remove ${member.email}?`}>
        <RemoveMember {...props} />
      </DialogButton>
    </Group>
  );
}
