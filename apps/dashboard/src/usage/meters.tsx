import { Badge, Group, Paper, Progress, Stack, Text } from '@mantine/core';
import type { RateLimitStatus } from '@ropeline/sdk';
import { useQuery } from '@tanstack/react-query';
import { Loaded } from '../components/loaded';
import { Notice } from '../components/page';
import { count, period, words } from '../format';
import { useWorkbench } from '../session/workbench';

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
          {status === 'degraded' && <Notice tone="warn">Redis is away, so each server is counting alone.</Notice>}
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
    <Paper withBorder px="md" py={14}>
      <Stack gap={6}>
        <Group justify="space-between">
          {words(policy)} {mode === 'monitor' && <Badge>Monitor</Badge>}
        </Group>
        <p className="figure">
          {count(used)} <small>of {count(limit)}</small>
        </p>
        <Progress
          size={6}
          aria-label={words(policy)}
          value={share * 100}
          color={`var(--series-${share >= 1 ? 2 : share >= 0.8 ? 3 : 1})`}
        />
        <Text c="dimmed">
          {limit === 0
            ? 'Not in this plan'
            : `${scope === 'key' ? 'This key' : 'All keys'}, ${period({ window, algorithm })}`}
        </Text>
      </Stack>
    </Paper>
  );
}
