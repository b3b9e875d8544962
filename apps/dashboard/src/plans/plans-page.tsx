import type { Plan } from '@ropeline/sdk';
import { useMutation, useQuery } from '@tanstack/react-query';
import { Loaded, Problem } from '../components/loaded';
import { Badge, PageHeader } from '../components/page';
import { count, period, words } from '../format';
import { useWorkbench } from '../session/session';
import { Meters, useStatus } from '../usage/meters';

export function useCatalogue() {
  const { api, session } = useWorkbench();
  return useQuery({ queryKey: ['plans'], queryFn: () => (session.role === 'operator' ? api.admin : api).plans.list() });
}

export function PlansPage() {
  const { api, can, session, environment } = useWorkbench();
  const current = useStatus().data?.plan;
  const change = useMutation({ mutationFn: (plan: string) => api.plans.change({ plan }) });
  const isOperator = session.role === 'operator';

  function choice({ name, self_serve }: Plan, plans: Plan[]) {
    if (isOperator || name === current) return null;
    if (!self_serve || !plans.find((plan) => plan.name === current)?.self_serve)
      return <p className="soft">Ask the operator for this plan.</p>;
    const mayChange = can('account:write') && environment === 'production';
    return (
      mayChange && (
        <button className="primary" disabled={change.isPending} onClick={() => change.mutate(name)}>
          Switch to {words(name)}
        </button>
      )
    );
  }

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
      <Problem error={change.error} />
      <Loaded query={useCatalogue()}>
        {({ plans }) => (
          <div className="pairs">
            {plans.map((plan) => (
              <section
                key={plan.name}
                className={`card ${plan.name === current ? 'chosen' : ''}`}
                aria-label={words(plan.name)}
              >
                <div className="row apart">
                  <h2>{words(plan.name)}</h2>
                  {plan.name === current && <Badge tone="accent">Current</Badge>}
                </div>
                <Limits {...plan} />
                {choice(plan, plans)}
              </section>
            ))}
          </div>
        )}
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

function Limits({ policies, max_keys }: Plan) {
  return (
    <dl className="facts">
      {Object.entries(policies).map(([name, { limit, mode, ...policy }]) => (
        <div key={name}>
          <dt>{words(name)}</dt>
          <dd>
            {mode === 'monitor' ? 'Monitored' : limit === 0 ? 'Not included' : `${count(limit)} ${period(policy)}`}
          </dd>
        </div>
      ))}
      <div>
        <dt>Keys</dt>
        <dd>{max_keys ?? 'Any number'}</dd>
      </div>
    </dl>
  );
}
