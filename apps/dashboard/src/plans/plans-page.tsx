import { Badge, Text } from '@mantine/core';
import type { Plan } from '@ropeline/sdk';
import { DialogButton } from '../components/dialog';
import { Form } from '../components/form';
import { Loaded } from '../components/loaded';
import { Card, Facts, PageHeader } from '../components/page';
import { count, period, words } from '../format';
import { useWorkbench } from '../session/workbench';
import { Meters, useStatus } from '../usage/meters';
import { useCatalogue } from './catalogue';

export function PlansPage() {
  const isOperator = useWorkbench().session.role === 'operator';
  const currentName = useStatus().data?.plan;
  return (
    <>
      <PageHeader
        title="Plans"
        about={
          isOperator
            ? 'From the catalogue file. Set a workspace’s plan under Workspaces.'
            : 'A change holds from the very next request, and what was used stays used.'
        }
      />
      <Loaded query={useCatalogue()}>
        {({ plans }) => {
          const current = plans.find(({ name }) => name === currentName);
          return (
            <div className="pairs">
              {plans.map((plan) => (
                <Card
                  key={plan.name}
                  title={words(plan.name)}
                  actions={plan === current && <Badge color="accent">Current</Badge>}
                >
                  <Limits {...plan} />
                  {current && plan !== current && <Switch from={current} to={plan} />}
                </Card>
              ))}
            </div>
          );
        }}
      </Loaded>
      {!isOperator && (
        <>
          <h2>Your limits now</h2>
          <Meters />
        </>
      )}
    </>
  );
}

function Switch({ from, to }: { from: Plan; to: Plan }) {
  const { can, environment } = useWorkbench();
  if (!from.self_serve || !to.self_serve) return <Text c="dimmed">Ask the operator for this plan.</Text>;
  if (!can('account:write') || environment !== 'production') return null;
  return (
    <DialogButton variant="filled" title={`Switch to ${words(to.name)}`}>
      <Form
        submit="Switch"
        run={(api) => api.plans.change({ plan: to.name })}
        done={`You are on the ${words(to.name)} plan.`}
      >
        <Text>These limits will hold for all your keys, from their next request.</Text>
        <Limits {...to} />
      </Form>
    </DialogButton>
  );
}

function Limits({ policies, max_keys }: Plan) {
  // An override follows the workspace from plan to plan.
  const overrides = useStatus().data?.overrides ?? {};
  const limits = Object.entries(policies).map(([name, planned]) => {
    const { limit, mode, ...policy } = { ...planned, ...overrides[name] };
    return [
      overrides[name] ? `${words(name)}, as the operator has set it` : words(name),
      mode === 'monitor' ? 'Monitored' : limit === 0 ? 'Not included' : `${count(limit)} ${period(policy)}`,
    ] as const;
  });
  return <Facts of={{ ...Object.fromEntries(limits), Keys: max_keys ?? 'Any number' }} />;
}
