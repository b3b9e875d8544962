import { readFileSync } from 'node:fs';
import { OPERATIONS, ropeline } from '@ropeline/testing';

/** It needs a server that made its own token, which only the last group starts. */
const TOKEN_RESET = 'admin.token.reset';

/** For each group of the sweep, what the names of its timings must start with. */
const REQUIRED = {
  API: () => OPERATIONS.map(({ id }) => id).filter((id) => id !== TOKEN_RESET),
  clients() {
    const routes = readFileSync('apps/dashboard/src/routes.tsx', 'utf8');
    return Array.from(routes.matchAll(/\bpage\('(.*?)'/g), ([, route]) => `Dashboard: ${route}`);
  },
  commands: async () => [TOKEN_RESET, ...(await commandsUnder([]))],
};

export type Group = keyof typeof REQUIRED;

export async function assertAllTimed(group: Group, timed: string[]): Promise<void> {
  const required = await REQUIRED[group]();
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
