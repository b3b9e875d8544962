import { Alert, Button, type ButtonProps, Group, Paper, Stack, Text } from '@mantine/core';
import { createLink } from '@tanstack/react-router';
import type { ComponentProps, ReactNode } from 'react';
import type { Tone } from '../theme';

export function PageHeader({ title, about, children }: { title: string; about?: ReactNode; children?: ReactNode }) {
  return (
    <Group justify="space-between" gap="sm">
      <title>{`${title} · Ropeline`}</title>
      <div className="shrinks">
        <h1>{title}</h1>
        <Text c="dimmed" component="div">
          {about}
        </Text>
      </div>
      <Group>{children}</Group>
    </Group>
  );
}

export function Card({ title, actions, children }: { title?: string; actions?: ReactNode; children: ReactNode }) {
  return (
    <Paper component="section" aria-label={title} withBorder p={18} miw={0}>
      <Stack>
        {title && (
          <Group justify="space-between">
            <h2>{title}</h2>
            <Group>{actions}</Group>
          </Group>
        )}
        {children}
      </Stack>
    </Paper>
  );
}

export function Notice({ tone, action, children }: { tone: Tone; action?: ReactNode; children: ReactNode }) {
  return (
    <Alert color={tone} role={tone === 'bad' ? 'alert' : 'status'} py={10} px={14}>
      <Group justify="space-between">
        <div className="shrinks">{children}</div>
        {action}
      </Group>
    </Alert>
  );
}

export function Empty({ children }: { children: ReactNode }) {
  return (
    <Text c="dimmed" ta="center" py={28}>
      {children}
    </Text>
  );
}

export function Figures({ of }: { of: Record<string, string> }) {
  return (
    <div className="tiles">
      {Object.entries(of).map(([name, value]) => (
        <Paper key={name} withBorder px="md" py={14}>
          <Text c="dimmed">{name}</Text>
          <p className="figure">{value}</p>
        </Paper>
      ))}
    </div>
  );
}

/** Names and values, leaving out those that have none. */
export function Facts({ of }: { of: Record<string, ReactNode> }) {
  return (
    <dl className="facts">
      {Object.entries(of).map(
        ([name, value]) =>
          (value || value === 0) && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

export const ButtonLink = createLink((props: ButtonProps & ComponentProps<'a'>) => <Button component="a" {...props} />);
