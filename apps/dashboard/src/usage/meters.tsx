import type { RateLimitStatus } from '@ropeline/sdk';
import { useQuery } from '@tanstack/react-query';
import { Loaded } from '../components/loaded';
import { Badge } from '../components/page';
import { count, period, words } from '../format';
import { useWorkbench } from '../session/session';

export function useStatus() {
  const { api, session } = useWorkbench();
  return useQuery({
    queryKey: ['status'],
    queryFn: () => api.status.get(),
    refetchInterval: 2_000,
    enabled: session.role === 'key',
  });
}

export function Meters() {
  return (
    <Loaded query={useStatus()}>
      {({ status, rate_limits }) => (
        <>
          {status === 'degraded' && <p className="notice warn">Redis is away, so each server is counting alone.</p>}
          <div className="tiles">
            {rate_limits.map((each) => (
              <Meter key={each.policy} {...each} />
            ))}
          </div>
        </>
      )}
    </Loaded>
  );
}

function Meter({ policy, scope, mode, limit, used, window, algorithm }: RateLimitStatus) {
  const share = limit === 0 ? 0 : Math.min(1, used / limit);
  return (
    <div className="card tight">
      <p className="row apart">
        {words(policy)} {mode === 'monitor' && <Badge>Monitor</Badge>}
      </p>
      <p className="figure">
        {count(used)} <small>of {count(limit)}</small>
      </p>
      <div
        className={`bar ${share >= 1 ? 'bad' : share >= 0.8 ? 'warn' : ''}`}
        role="meter"
        aria-label={policy}
        aria-valuenow={Math.min(used, limit)}
        aria-valuemax={limit}
      >
        <div style={{ width: `${share * 100}%` }} />
      </div>
      <p className="soft">
        {limit === 0
          ? 'Not in this plan'
          : `${scope === 'key' ? 'This key' : 'All keys'}, ${period({ window, algorithm })}`}
      </p>
    </div>
  );
}
