import { TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { SCOPES } from '@ropeline/manifest';
import { CreateButton } from '../components/buttons';
import { Checks, Choice } from '../components/inputs';
import { SecretForm } from '../components/secret';
import { useWorkbench } from '../session/workbench';
import { keysOf } from './keys-api';

/** @param workspaceId For the operator. */
export function NewKeyButton({ workspaceId }: { workspaceId?: string }) {
  return (
    <CreateButton title="New key">
      <NewKey workspaceId={workspaceId} />
    </CreateButton>
  );
}

function NewKey({ workspaceId }: { workspaceId?: string }) {
  const { session, environment } = useWorkbench();
  const scopes = session.role === 'operator' ? SCOPES : session.scopes;
  const form = useForm({
    initialValues: {
      name: '',
      environment,
      expires_at: '',
      scopes: scopes.filter((scope) => !scope.startsWith('account:')),
    },
    validate: { scopes: (chosen) => (chosen.length > 0 ? null : 'Choose at least one.') },
  });
  return (
    <SecretForm
      form={form}
      submit="Create key"
      secretTitle="The new key"
      // With no zone, the time is read as local.
      run={(api, key) =>
        keysOf(api, workspaceId).create({
          ...key,
          expires_at: key.expires_at ? new Date(`${key.expires_at}T23:59:59`).toISOString() : null,
        })
      }
    >
      <TextInput label="Name" placeholder="Website" required data-autofocus {...form.getInputProps('name')} />
      <div className="pairs">
        <Choice
          label="Environment"
          options={environment === 'sandbox' ? ['sandbox'] : ['production', 'sandbox']}
          {...form.getInputProps('environment')}
        />
        <TextInput
          label="Last day"
          description="Optional, in your time zone."
          type="date"
          max="9999-01-01"
          {...form.getInputProps('expires_at')}
        />
      </div>
      <Checks label="Scopes" options={scopes} {...form.getInputProps('scopes')} />
    </SecretForm>
  );
}
