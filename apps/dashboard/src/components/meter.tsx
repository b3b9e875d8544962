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

interface MeterProps extends Amounts {
  name: string;
  /** Default: the name. */
  heading?: ReactNode;
  about: string;
  children?: ReactNode;
}

/** How much of a limit is used. */
export function Meter({ name, heading = name, about, children, ...amounts }: MeterProps) {
  const share = shareOf(amounts);
  return (
    <Paper withBorder px="md" py={14} className="shrinks">
      <Stack gap={6}>
        <Group justify="space-between">{heading}</Group>
        <p className="figure">
          {count(amounts.used)} <small>of {count(amounts.limit)}</small>
        </p>
        <Progress
          size={6}
          aria-label={name}
          value={share * 100}
          color={`var(--series-${share >= 1 ? 2 : share >= NEAR ? 3 : 1})`}
        />
        <Text c="dimmed">{about}</Text>
        {children}
      </Stack>
    </Paper>
  );
}
