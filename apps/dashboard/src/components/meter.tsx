import { Group, Paper, Progress, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { count } from '../format';

export const NEAR = 0.8;

interface Amounts {
  used: number;
  limit: number;
}

export function shareOf({ used, limit }: Amounts): number {
  return limit === 0 ? 0 : Math.min(1, used / limit);
}

/** How much of a limit is used, with a line about it. @param heading Default: the name. */
export function Meter({ name, heading = name, children, ...amounts }: Amounts & { name: string; heading?: ReactNode; children: ReactNode }) {
  const share = shareOf(amounts);
  return (
    <Paper withBorder px="md" py={14} className="shrinks">
      <Stack gap={6}>
        <Group justify="space-between">{heading}</Group>
        <p className="figure">
          {count(amounts.used)} <small>of {count(amounts.limit)}</small>
        </p>
        <Progress size={6} aria-label={name} value={share * 100} color={`var(--series-${share >= 1 ? 2 : share >= NEAR ? 3 : 1})`} />
        <Text c="dimmed">{children}</Text>
      </Stack>
    </Paper>
  );
}
