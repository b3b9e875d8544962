import type { Override, Plan, Workspace } from '@ropeline/sdk';
import { useState } from 'react';
import { ConfirmButton, CreateButton, DialogButton, SecretForm } from '../components/dialog';
import { Check, Field, type Fields, Form, Options } from '../components/form';
import { Loaded } from '../components/loaded';
import { Badge, PageHeader, Time } from '../components/page';
import { PagedTable, Table } from '../components/table';
import { words } from '../format';
import { useCatalogue } from '../plans/plans-page';
import { useWorkbench } from '../session/session';

export function WorkspacesPage() {
  const { workspaces } = useWorkbench().api.admin;
  return (
    <Loaded query={useCatalogue()}>
      {({ plans, default_plan }) => (
        <>
          <PageHeader title="Workspaces" about="Each has its own keys, data and plan.">
            <CreateButton title="New workspace">
              {() => (
                <SecretForm
                  submit="Create workspace"
                  create={async (fields) =>
                    (await workspaces.create({ name: fields.text('name'), plan: fields.text('plan') })).key
                  }
                >
                  <Field label="Name">
                    <input name="name" required />
                  </Field>
                  <Field label="Plan">
                    <select name="plan" defaultValue={default_plan}>
                      <Options of={plans.map(({ name }) => name)} />
                    </select>
                  </Field>
                </SecretForm>
              )}
            </CreateButton>
          </PageHeader>
          <div className="card">
            <PagedTable<Workspace>
              name="Workspaces"
              empty="No workspaces yet."
              load={(cursor) => workspaces.list({ cursor, limit: 50 })}
              columns={{
                Name: (workspace) => (
                  <DialogButton label={workspace.name} className="plain" title={workspace.name}>
                    {(close) => <Edit workspace={workspace} plans={plans} close={close} />}
                  </DialogButton>
                ),
                Plan: ({ plan }) => words(plan),
                Overrides: ({ overrides }) => (
                  <span className="soft">{Object.keys(overrides).join(', ') || 'None'}</span>
                ),
                State: ({ suspended }) => (
                  <Badge tone={suspended ? 'bad' : 'good'}>{suspended ? 'Suspended' : 'Active'}</Badge>
                ),
                Created: ({ created_at }) => <Time at={created_at} />,
              }}
            />
          </div>
        </>
      )}
    </Loaded>
  );
}

function Edit({ workspace, plans, close }: { workspace: Workspace; plans: Plan[]; close: () => void }) {
  const { workspaces } = useWorkbench().api.admin;
  const [plan, setPlan] = useState(workspace.plan);
  const policies = Object.entries(plans.find(({ name }) => name === plan)?.policies ?? {}).map(([id, policy]) => ({
    id,
    ...policy,
    override: workspace.overrides[id],
  }));

  async function save(fields: Fields): Promise<void> {
    const overrides = Object.fromEntries(policies.map(({ id }) => [id, overrideIn(fields, id)]));
    await workspaces.update(workspace.id, {
      name: fields.text('name'),
      plan,
      suspended: fields.checked('suspended'),
      overrides,
    });
    close();
  }

  return (
    <>
      <Form submit="Save" action={save}>
        <div className="pairs">
          <Field label="Name">
            <input name="name" defaultValue={workspace.name} required />
          </Field>
          <Field label="Plan">
            <select value={plan} onChange={({ target }) => setPlan(target.value)}>
              <Options of={plans.map(({ name }) => name)} />
            </select>
          </Field>
        </div>
        <Table
          name="Overrides"
          rows={policies}
          empty="This plan has no policies."
          columns={{
            Override: ({ id }) => words(id),
            Limit: ({ id, limit, override }) => (
              <LimitInput name={`${id} limit`} planned={limit} value={override?.limit} />
            ),
            'Sandbox limit': ({ id, limit, sandbox_limit, override }) => (
              <LimitInput
                name={`${id} sandbox limit`}
                planned={sandbox_limit ?? limit}
                value={override?.sandbox_limit}
              />
            ),
            Mode: ({ id, override }) => (
              <select name={`${id} mode`} aria-label={`${id} mode`} defaultValue={override?.mode}>
                <option value="">As planned</option>
                <Options of={['enforce', 'monitor']} />
              </select>
            ),
          }}
        />
        <Check label="Suspended: refuse all its keys" name="suspended" checked={workspace.suspended} />
      </Form>
      <div className="row">
        <ConfirmButton
          verb="Delete"
          thing={workspace.name}
          warning="Its keys and all its data go with it."
          action={() => workspaces.delete(workspace.id)}
        />
      </div>
    </>
  );
}

function LimitInput({ name, planned, value }: { name: string; planned: number; value: number | undefined }) {
  return (
    <input
      name={name}
      aria-label={name}
      type="number"
      min={0}
      max={1e9}
      placeholder={String(planned)}
      defaultValue={value}
    />
  );
}

function overrideIn(fields: Fields, policy: string): Override | null {
  const override = {
    limit: fields.number(`${policy} limit`),
    sandbox_limit: fields.number(`${policy} sandbox limit`),
    mode: (fields.text(`${policy} mode`) || undefined) as Override['mode'],
  };
  return Object.values(override).some((value) => value !== undefined) ? override : null;
}
