import { Checkbox, NativeSelect, NumberInput, TextInput } from '@mantine/core';
import { APIError, type Plan, type Workspace } from '@ropeline/sdk';
import { EditForm, type Stored, useEditor } from '../components/edit-form';
import { Choice } from '../components/inputs';
import { Loaded } from '../components/loaded';
import { MetadataInput } from '../components/metadata-input';
import { Card } from '../components/page';
import { Table } from '../components/table';
import { count, words } from '../format';
import { useCatalogue } from '../plans/catalogue';

const MODES = [
  { value: '', label: 'As planned' },
  ...['enforce', 'monitor'].map((value) => ({ value, label: words(value) })),
];

export function WorkspaceSettings({ stored }: { stored: Stored<Workspace> }) {
  return <Loaded query={useCatalogue()}>{({ plans }) => <Settings stored={stored} plans={plans} />}</Loaded>;
}

function Settings({ stored, plans }: { stored: Stored<Workspace>; plans: Plan[] }) {
  const { id } = stored.row;
  const editor = useEditor(stored, ({ name, plan, suspended, overrides, external_id, metadata }) => ({
    ...{ name, plan, suspended, overrides, metadata },
    external_id: external_id ?? '',
  }));
  const { form } = editor;
  const { plan, overrides } = form.getValues();
  const policies = plans.find((each) => each.name === plan)?.policies ?? {};

  /** A blank field leaves the override, and an override with nothing left in it goes. */
  function override(policy: string, change: Record<string, string | number>) {
    const kept = Object.entries<unknown>({ ...overrides[policy], ...change }).filter(([, value]) => value !== '');
    const { [policy]: _old, ...others } = overrides;
    form.setFieldValue('overrides', kept.length > 0 ? { ...others, [policy]: Object.fromEntries(kept) } : others);
  }

  const limitInput = (policy: string, field: 'limit' | 'sandbox_limit') => (
    <NumberInput
      aria-label={`${policy} ${words(field).toLowerCase()}`}
      min={0}
      allowDecimal={false}
      hideControls
      placeholder={policies[policy] && count(policies[policy][field] ?? policies[policy].limit)}
      value={overrides[policy]?.[field] ?? ''}
      error={form.errors[`overrides.${policy}.${field}`] ?? (field === 'limit' && form.errors[`overrides.${policy}`])}
      onChange={(value) => override(policy, { [field]: value })}
    />
  );

  return (
    <Card title="Settings">
      <EditForm
        editor={editor}
        errorsFor={(error) =>
          error instanceof APIError && error.code === 'CONFLICT'
            ? { external_id: 'Another workspace has this id.' }
            : undefined
        }
        save={(api, patch, options) => {
          // The API replaces each override whole.
          const whole = Object.keys(patch.overrides ?? {}).map(
            (policy) => [policy, form.getValues().overrides[policy] ?? null] as const,
          );
          return api.admin.workspaces.update(
            id,
            { ...patch, overrides: patch.overrides && Object.fromEntries(whole) },
            options,
          );
        }}
      >
        <div className="pairs">
          <TextInput label="Name" required {...form.getInputProps('name')} />
          <Choice label="Plan" options={plans.map((each) => each.name)} {...form.getInputProps('plan')} />
          <TextInput label="External id" {...form.getInputProps('external_id')} />
        </div>
        <Table
          name="Overrides"
          rows={[...new Set([...Object.keys(policies), ...Object.keys(stored.row.overrides)])]}
          empty="This plan has no policies."
          columns={[
            { name: 'Override', cell: words },
            { name: 'Limit', cell: (policy) => limitInput(policy, 'limit') },
            { name: 'Sandbox limit', cell: (policy) => limitInput(policy, 'sandbox_limit') },
            {
              name: 'Mode',
              cell: (policy) => (
                <NativeSelect
                  aria-label={`${policy} mode`}
                  data={MODES}
                  value={overrides[policy]?.mode ?? ''}
                  onChange={({ target }) => override(policy, { mode: target.value })}
                />
              ),
            },
          ]}
        />
        <MetadataInput {...form.getInputProps('metadata')} />
        <Checkbox label="Suspended: refuse all its keys" {...form.getInputProps('suspended', { type: 'checkbox' })} />
      </EditForm>
    </Card>
  );
}
