import { Group, Paper, Progress, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { count } from '../format';

interface MeterProps {
  name: string;
  used: number;
  limit: number;
  badge?: ReactNode;
  children: ReactNode;
}

/** How much of a limit is used, with a line about it. */
export function Meter({ name, used, limit, badge, children }: MeterProps) {
  const share = limit === 0 ? 0 : Math.min(1, used / limit);
  return (
    <Paper withBorder px="md" py={14}>
      <Stack gap={6}>
        <Group justify="space-between">
          {name} {badge}
        </Group>
        <p className="figure">
          {count(used)} <small>of {count(limit)}</small>
        </p>
        <Progress size={6} aria-label={name} value={share * 100} color={`var(--series-${share >= 1 ? 2 : share >= 0.8 ? 3 : 1})`} />
        <Text c="dimmed">{children}</Text>
      </Stack>
    </Paper>
  );
}
