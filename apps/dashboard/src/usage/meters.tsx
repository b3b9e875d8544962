import { Badge, Text } from '@mantine/core';
import type { KeyLimits, RateLimitStatus } from '@ropeline/sdk';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { Loaded } from '../components/loaded';
import { Meter, NEAR, shareOf } from '../components/meter';
import { Notice } from '../components/page';
import { excerpt, period, relativeTime, words } from '../format';
import { useWorkbench } from '../session/workbench';

export const LIMITS_REFRESH_MS = 2_000;
const ALL_KEYS = 'All keys';

const [LEAST_SHOWN, MOST_SHOWN] = [4, 8];

export function useStatus() {
  const { api, session } = useWorkbench();
  return useQuery({
    queryKey: ['status'],
    queryFn: () => api.status.get(),
    refetchInterval: LIMITS_REFRESH_MS,
    enabled: session.role !== 'operator',
  });
}

/** The limits of whoever is signed in. */
export function Meters() {
  const { session } = useWorkbench();
  return (
    <Loaded query={useStatus()}>
      {({ rate_limits }) => (
        <KeyMeters limits={rate_limits} whose={session.role === 'key' ? 'This key' : 'Dashboard'} />
      )}
    </Loaded>
  );
}

export function KeyMeters({ limits, whose }: { limits: RateLimitStatus[]; whose: string }) {
  return (
    <div className="tiles">
      {limits.map((each) => (
        <PolicyMeter
          key={each.policy}
          status={each}
          title={words(each.policy)}
          subtitle={each.scope === 'key' ? whose : ALL_KEYS}
        />
      ))}
    </div>
  );
}

/** The fullest limits of all a workspace's keys. @param workspaceId For the operator. */
export function NearestLimits({ workspaceId }: { workspaceId?: string }) {
  const { api } = useWorkbench();
  const isDegraded = useStatus().data?.status === 'degraded';
  const query = useQuery({
    queryKey: ['limits', workspaceId],
    queryFn: () => (workspaceId ? api.admin.workspaces.limits(workspaceId) : api.limits.get()),
    refetchInterval: LIMITS_REFRESH_MS,
  });
  const whose = ({ key_id: id, name }: KeyLimits) =>
    workspaceId ? (
      excerpt(name)
    ) : (
      <Link to="/keys/$id" params={{ id }}>
        {excerpt(name)}
      </Link>
    );
  return (
    <Loaded query={query}>
      {({ keys }) => (
        <>
          {isDegraded && <Notice tone="warn">Redis is away, so each server is counting alone.</Notice>}
          <section className="tiles" aria-label="Nearest their limits">
            {fullestOf(keys).map(({ id, key, status }) => (
              <PolicyMeter
                key={id}
                status={status}
                title={status.scope === 'key' ? whose(key) : ALL_KEYS}
                subtitle={words(status.policy)}
                isSandbox={Boolean(workspaceId) && key.environment === 'sandbox'}
              />
            ))}
          </section>
        </>
      )}
    </Loaded>
  );
}

/** A limit that all keys share is shown once, and the one on account calls only when it is near. */
function fullestOf(keys: KeyLimits[]) {
  const all = keys.flatMap((key) =>
    key.rate_limits.map((status) => {
      const id = `${status.scope === 'key' ? key.key_id : key.environment} ${status.policy}`;
      return { id, key, status, share: shareOf(status) };
    }),
  );
  return all
    .filter(({ id }, index) => all.findIndex((other) => other.id === id) === index)
    .filter(({ status, share }) => status.policy !== 'account' || share >= NEAR)
    .sort((a, b) => b.share - a.share)
    .filter(({ share }, index) => index < (share >= NEAR ? MOST_SHOWN : LEAST_SHOWN));
}

interface MeterProps {
  status: RateLimitStatus;
  title: ReactNode;
  subtitle: string;
  isSandbox?: boolean;
}

function PolicyMeter({ status, title, subtitle, isSandbox }: MeterProps) {
  const { policy, mode, limit, used, algorithm, reset_time } = status;
  const share = shareOf(status);
  const isRefusing = share >= 1 && mode === 'enforce';
  const frees = relativeTime(Math.max(1, reset_time - Date.now() / 1000));
  const heading = (
    <>
      <span>{title}</span>
      {isSandbox && <Badge>Sandbox</Badge>}
      {mode === 'monitor' && <Badge>Monitor</Badge>}
    </>
  );
  const about = `${subtitle}, ${limit === 0 ? 'not in this plan' : period(status)}`;
  return (
    <Meter name={words(policy)} heading={heading} about={about} used={used} limit={limit}>
      {used > 0 && algorithm !== 'concurrent' && (
        <Text c={isRefusing ? 'var(--bad)' : 'dimmed'}>
          {isRefusing && 'Refusing. '}
          {algorithm === 'fixed' ? 'Resets' : share >= 1 ? 'Frees' : 'One frees'} {frees}
        </Text>
      )}
    </Meter>
  );
}
