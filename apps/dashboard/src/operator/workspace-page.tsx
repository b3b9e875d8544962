import { Checkbox, NativeSelect, NumberInput, TextInput } from '@mantine/core';
import type { Plan, Workspace } from '@ropeline/sdk';
import { Link, useParams } from '@tanstack/react-router';
import { ConfirmButton, DeleteButton } from '../components/buttons';
import { EditForm, type Stored, useEditor, useStored } from '../components/edit-form';
import { Choice } from '../components/inputs';
import { Loaded } from '../components/loaded';
import { Card, PageHeader } from '../components/page';
import { Table } from '../components/table';
import { count, words } from '../format';
import { useCatalogue } from '../plans/catalogue';
import { useWorkbench } from '../session/workbench';

const MODES = [
  { value: '', label: 'As planned' },
  ...['enforce', 'monitor'].map((value) => ({ value, label: words(value) })),
];

export function WorkspacePage() {
  const { api } = useWorkbench();
  const { id } = useParams({ from: '/workspaces/$id' });
  const catalogue = useCatalogue();
  return (
    <Loaded query={useStored(['workspace', id], () => api.admin.workspaces.get(id))}>
      {(stored) => <Loaded query={catalogue}>{({ plans }) => <OpenWorkspace stored={stored} plans={plans} />}</Loaded>}
    </Loaded>
  );
}

function OpenWorkspace({ stored, plans }: { stored: Stored<Workspace>; plans: Plan[] }) {
  const { id, name } = stored.row;
  const editor = useEditor(stored, ({ name, plan, suspended, overrides }) => ({ name, plan, suspended, overrides }));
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
    <>
      <PageHeader
        title={name}
        about={
          <>
            <Link to="/workspaces">Workspaces</Link> / <code>{id}</code>
          </>
        }
      >
        <ConfirmButton
          verb="Reset usage"
          thing={`of ${name}`}
          warning="All its limits start again from nothing, and any block is lifted."
          run={(api) => api.admin.workspaces.resetUsage(id)}
          done="Its usage is reset."
        />
        <DeleteButton
          thing={name}
          warning="Its keys and all its data go with it."
          run={(api) => api.admin.workspaces.delete(id)}
          thenGo={{ to: '/workspaces' }}
        />
      </PageHeader>
      <Card title="Settings">
        <EditForm
          editor={editor}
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
          <Checkbox label="Suspended: refuse all its keys" {...form.getInputProps('suspended', { type: 'checkbox' })} />
        </EditForm>
      </Card>
    </>
  );
}
