import { Badge, Group, NativeSelect, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { Key } from '@ropeline/sdk';
import { ConfirmButton, CreateButton } from '../components/buttons';
import { DialogButton } from '../components/dialog';
import { Checks, Choice } from '../components/inputs';
import { Card, Notice, PageHeader } from '../components/page';
import { PagedTable, useList } from '../components/paged-table';
import { SecretForm } from '../components/secret';
import { Time } from '../components/time';
import type { Scope } from '../session/session';
import { useWorkbench } from '../session/workbench';

const GRACE_PERIODS = { 'At once': 0, 'In an hour': 3_600, 'In a day': 86_400, 'In a week': 604_800 };
const OWN_KEY = 'You are signed in with this key, and will be signed out when it stops working.';

export function KeysPage() {
  const { api, can, session } = useWorkbench();
  const ownId = session.role === 'key' && session.key_id;
  const list = useList<Key>({ key: ['keys'], load: (paging, options) => api.keys.list(paging, options) });
  return (
    <>
      <PageHeader title="Keys" about="Each key has its own limits. Give every program its own.">
        {can('account:write') && (
          <CreateButton title="New key">
            <NewKey />
          </CreateButton>
        )}
      </PageHeader>
      <Card>
        <PagedTable
          name="Keys"
          list={list}
          empty="No keys in this environment yet."
          columns={[
            {
              name: 'Name',
              cell: ({ id, name }) => (
                <>
                  {name} {id === ownId && <Badge color="accent">Signed in</Badge>}
                </>
              ),
            },
            { name: 'Key', cell: ({ hint }) => <code>{hint}</code> },
            { name: 'Scopes', cell: ({ scopes }) => describe(scopes), isSoft: true },
            { name: 'State', cell: (key) => <State {...key} /> },
            {
              name: 'Last used',
              cell: ({ last_used_at }) => <Time at={last_used_at} otherwise="Never" />,
              isSoft: true,
            },
            {
              name: 'Actions',
              cell: (key) =>
                can('account:write') && !hasEnded(key) && <KeyActions apiKey={key} isOwn={key.id === ownId} />,
            },
          ]}
        />
      </Card>
    </>
  );
}

/** "leads, account (read)". */
function describe(scopes: Scope[]): string {
  const resources = [...new Set(scopes.map((scope) => scope.split(':')[0]!))];
  return resources
    .map((resource) => {
      const [first, second] = scopes.filter((scope) => scope.startsWith(`${resource}:`));
      return second ? resource : `${resource} (${first!.split(':')[1]})`;
    })
    .join(', ');
}

function hasEnded({ revoked_at, expires_at }: Key): boolean {
  return revoked_at !== null || (expires_at !== null && Date.parse(expires_at) <= Date.now());
}

function State(key: Key) {
  if (hasEnded(key)) return <Badge>{key.replaced_by ? 'Rotated' : key.revoked_at ? 'Revoked' : 'Expired'}</Badge>;
  return key.expires_at ? (
    <Badge color="warn">
      Ends <Time at={key.expires_at} />
    </Badge>
  ) : (
    <Badge color="good">Active</Badge>
  );
}

function KeyActions({ apiKey: { id, name, replaced_by }, isOwn }: { apiKey: Key; isOwn: boolean }) {
  return (
    <Group justify="end" wrap="nowrap">
      {!replaced_by && (
        <DialogButton size="xs" label="Rotate" title={`Rotate ${name}`}>
          <Rotation id={id} isOwn={isOwn} />
        </DialogButton>
      )}
      <ConfirmButton
        size="xs"
        verb="Revoke"
        thing={name}
        warning={`Every request with this key will be refused from now on. ${isOwn ? OWN_KEY : ''}`}
        run={(api) => api.keys.revoke(id)}
        done={`Revoked ${name}.`}
      />
    </Group>
  );
}

function Rotation({ id, isOwn }: { id: string; isOwn: boolean }) {
  const form = useForm({ initialValues: { grace_seconds: '3600' } });
  return (
    <SecretForm
      form={form}
      submit="Rotate"
      secretTitle="The new key"
      run={(api, { grace_seconds }) => api.keys.rotate(id, { grace_seconds: Number(grace_seconds) })}
    >
      <Text>The new key has the same scopes and carries on this one’s usage.</Text>
      {isOwn && <Notice tone="warn">{OWN_KEY}</Notice>}
      <NativeSelect
        label="The old key stops working"
        data={Object.entries(GRACE_PERIODS).map(([label, seconds]) => ({ label, value: String(seconds) }))}
        {...form.getInputProps('grace_seconds')}
      />
    </SecretForm>
  );
}

function NewKey() {
  const { session, environment } = useWorkbench();
  const scopes = session.role === 'key' ? session.scopes : [];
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
        api.keys.create({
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
