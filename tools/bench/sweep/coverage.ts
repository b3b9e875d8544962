import { readFileSync } from 'node:fs';
import { OPERATIONS, ropeline } from '@ropeline/testing';

/** What the names of a whole sweep's timings start with: each operation's id, each command, and each page of the dashboard. */
export async function listWhatMustBeTimed(): Promise<string[]> {
  const routes = readFileSync('apps/dashboard/src/routes.tsx', 'utf8');
  return [
    ...OPERATIONS.map(({ id }) => id),
    ...(await commandsUnder([])),
    ...Array.from(routes.matchAll(/\bpage\('(.*?)'/g), ([, route]) => `Dashboard: ${route}`),
  ];
}

export function assertAllTimed(required: string[], timed: string[]): void {
  const missing = required.filter((start) => !timed.some((name) => `${name} `.startsWith(`${start} `)));
  if (missing.length > 0) throw new Error(`The sweep does not time: ${missing.join(', ')}. See tools/bench/sweep.`);
}

async function commandsUnder(path: string[]): Promise<string[]> {
  const [, section] = (await ropeline([...path, '--help']).succeeded()).split('\nCommands:\n');
  if (!section) return [['ropeline', ...path].join(' ')];
  const commands = [];
  for (const [, name] of section.matchAll(/^ {2}([a-z-]+)/gm))
    if (name !== 'help') commands.push(...(await commandsUnder([...path, name!])));
  return commands;
}
