import { type ButtonProps, Group, NativeSelect, Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { Key } from '@ropeline/sdk';
import { useQuery } from '@tanstack/react-query';
import { DialogButton } from '../components/dialog';
import { Form } from '../components/form';
import { Loaded } from '../components/loaded';
import { Notice } from '../components/page';
import { SecretForm } from '../components/secret';
import { refreshSession, sessionQueries, SIGN_IN_OPTIONS } from '../session/session';
import { useWorkbench } from '../session/workbench';
import { hasEnded, keysOf, workingKeys } from './keys-api';

const GRACE_PERIODS = { 'At once': 0, 'In an hour': 3_600, 'In a day': 86_400, 'In a week': 604_800 };

interface Props {
  apiKey: Key;
  /** For the operator. */
  workspaceId?: string;
}

export function KeyActions({ size, ...props }: Props & Pick<ButtonProps, 'size'>) {
  const { can } = useWorkbench();
  const { apiKey, workspaceId } = props;
  if (hasEnded(apiKey) || !(workspaceId ?? can('account:write'))) return null;
  return (
    <Group justify="end" wrap="nowrap">
      {!workspaceId && !apiKey.replaced_by && (
        <DialogButton size={size} label="Rotate" title={`Rotate ${apiKey.name}`}>
          <Rotation {...apiKey} />
        </DialogButton>
      )}
      <DialogButton size={size} color="bad" label="Revoke" title={`Revoke ${apiKey.name}?`}>
        <Revocation {...props} />
      </DialogButton>
    </Group>
  );
}

function Rotation({ id }: Key) {
  const { session } = useWorkbench();
  const form = useForm({ initialValues: { grace_seconds: '3600' } });
  return (
    <SecretForm
      form={form}
      submit="Rotate"
      secretTitle="The new key"
      run={(api, { grace_seconds }) => api.keys.rotate(id, { grace_seconds: Number(grace_seconds) })}
      onDone={() => void refreshSession()}
    >
      <Text>
        The new key has the same scopes and carries on this one’s usage.
        {session.role === 'key' && session.key_id === id && ' This browser stays signed in, with the new key.'}
      </Text>
      <NativeSelect
        label="The old key stops working"
        data={Object.entries(GRACE_PERIODS).map(([label, seconds]) => ({ label, value: String(seconds) }))}
        {...form.getInputProps('grace_seconds')}
      />
    </SecretForm>
  );
}

const opensAccount = ({ environment, scopes }: Key) =>
  environment === 'production' && scopes.includes('account:read') && scopes.includes('account:write');

/** Whether, without this key, nobody could sign in again and manage the workspace. */
function useIsLastWayIn({ apiKey, workspaceId }: Props) {
  const { api } = useWorkbench();
  return useQuery({
    queryKey: ['last way in', apiKey.id],
    gcTime: 0,
    async queryFn() {
      if (workspaceId || !opensAccount(apiKey)) return false;
      const [{ has_mail }, owners, keys] = await Promise.all([
        sessionQueries.query(SIGN_IN_OPTIONS),
        api.members.list({ role: 'owner', limit: 1 }),
        workingKeys(api, undefined),
      ]);
      return !(has_mail && owners.data.length > 0) && !keys.some((key) => key.id !== apiKey.id && opensAccount(key));
    },
  });
}

function Revocation(props: Props) {
  const { session } = useWorkbench();
  const { id, name } = props.apiKey;
  return (
    <Loaded query={useIsLastWayIn(props)}>
      {(isLastWayIn) => (
        <Form
          submit="Revoke"
          isDangerous
          run={(api) => keysOf(api, props.workspaceId).revoke(id)}
          done={`Revoked ${name}.`}
        >
          <Text>
            Every request with this key will be refused from now on.
            {session.role === 'key' && session.key_id === id && ' You are signed in with it, and will be signed out.'}
          </Text>
          {isLastWayIn && (
            <Notice tone="warn">
              This is the last way to sign in and manage this workspace. Rotate it instead, or you will need a link from
              the operator.
            </Notice>
          )}
        </Form>
      )}
    </Loaded>
  );
}
