import { Checkbox, type CheckboxGroupProps, Stack, Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { Member, Ropeline } from '@ropeline/sdk';
import { useQuery } from '@tanstack/react-query';
import { Form } from '../components/form';
import { Loaded } from '../components/loaded';
import { Notice } from '../components/page';
import { Time } from '../components/time';
import { keysOf, workingKeys } from '../keys/keys-api';
import { refreshSession } from '../session/session';
import { useWorkbench } from '../session/workbench';
import { membersOf } from './members-api';
import { RoleInput } from './role-input';

interface Props {
  member: Member;
  /** For the operator. */
  workspaceId?: string;
}

export function ChangeRole({ member, workspaceId }: Props) {
  const form = useForm({ initialValues: { role: member.role, keys: [] as string[] } });
  const isLowered = member.role === 'owner' && form.getValues().role !== 'owner';
  return (
    <Form
      form={form}
      submit="Save"
      run={async (api, { role, keys }) => {
        await membersOf(api, workspaceId).update(member.id, { role });
        if (isLowered) await revokeAll(api, workspaceId, keys);
      }}
      done={`Changed the role of ${member.email}.`}
      onDone={() => void refreshSession()}
    >
      <RoleInput {...form.getInputProps('role')} />
      {isLowered && <TheirKeys member={member} workspaceId={workspaceId} {...form.getInputProps('keys')} />}
    </Form>
  );
}

export function RemoveMember({ member, workspaceId }: Props) {
  const form = useForm({ initialValues: { keys: [] as string[] } });
  return (
    <Form
      form={form}
      submit="Remove"
      isDangerous
      run={async (api, { keys }) => {
        await membersOf(api, workspaceId).delete(member.id);
        await revokeAll(api, workspaceId, keys);
      }}
      done={`Removed ${member.email}.`}
    >
      <Text>They lose this workspace at once, on every device.</Text>
      <TheirKeys member={member} workspaceId={workspaceId} {...form.getInputProps('keys')} />
    </Form>
  );
}

function revokeAll(api: Ropeline, workspaceId: string | undefined, ids: string[]): Promise<unknown> {
  return Promise.all(ids.map((id) => keysOf(api, workspaceId).revoke(id)));
}

/** A key outlasts its maker, who may have kept its secret. */
function TheirKeys({ member, workspaceId, ...input }: Props & Omit<CheckboxGroupProps, 'children'>) {
  const { api, session } = useWorkbench();
  const query = useQuery({
    queryKey: ['keys', 'made by', member.id],
    queryFn: () => workingKeys(api, workspaceId, member.id),
  });
  if (session.role === 'member' && session.member_id === member.id)
    return <Notice tone="warn">This is you. Only another owner can undo it.</Notice>;
  return (
    <Loaded query={query}>
      {(keys) =>
        keys.length > 0 && (
          <Checkbox.Group label="They or their keys made these, which go on working. Tick those to revoke." {...input}>
            <Stack gap="xs" mt={6}>
              {keys.map(({ id, name, last_used_at }) => (
                <Checkbox
                  key={id}
                  value={id}
                  label={name}
                  description={
                    <>
                      Last used: <Time at={last_used_at} otherwise="never" />
                    </>
                  }
                />
              ))}
            </Stack>
          </Checkbox.Group>
        )
      }
    </Loaded>
  );
}
