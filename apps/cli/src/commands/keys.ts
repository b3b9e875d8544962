import { SCOPES } from '@ropeline/manifest';
import type { Key } from '@ropeline/sdk';
import type { Command } from 'commander';
import { chooseWorkspace, collect, operatorClient } from '../connection';
import { print, table } from '../output';
import { WORKSPACE_OPTION, type WorkspaceOption } from './workspaces';

interface NewKeyOptions extends WorkspaceOption {
  name: string;
  sandbox?: boolean;
  scopes?: string;
  expires?: string;
}

export function addKeyCommands(program: Command): void {
  const keys = program.command('keys').description("make, list and revoke a workspace's API keys");

  keys
    .command('create')
    .description('make a key and show it')
    .option(...WORKSPACE_OPTION)
    .option('--name <name>', 'what the key is for', 'Made by the operator')
    .option('--sandbox', 'for sandbox data')
    .option('--scopes <scopes>', `"all", or some of ${SCOPES.join(',')} (default: all but the account's)`)
    .option('--expires <time>', 'an ISO 8601 date or time')
    .action(async ({ workspace, name, sandbox, scopes, expires }: NewKeyOptions) => {
      const client = operatorClient(program);
      const key = await client.admin.keys.create(await chooseWorkspace(client, workspace), {
        name,
        environment: sandbox ? 'sandbox' : 'production',
        scopes: scopes === 'all' ? SCOPES : (scopes?.split(/\s*,\s*/) as Key['scopes'] | undefined),
        expires_at: expires,
      });
      print(program, key, [...keyTable([key]), '', `API key (shown only this once): ${key.secret}`]);
    });

  keys
    .command('list')
    .description("list a workspace's keys")
    .option(...WORKSPACE_OPTION)
    .action(async ({ workspace }: WorkspaceOption) => {
      const client = operatorClient(program);
      const all = await collect(client.admin.keys.list(await chooseWorkspace(client, workspace), { limit: 100 }));
      print(program, all, keyTable(all));
    });

  keys
    .command('revoke')
    .description('revoke a key, at once and in every process')
    .argument('<id>', "the key's id")
    .option(...WORKSPACE_OPTION)
    .action(async (id: string, { workspace }: WorkspaceOption) => {
      const client = operatorClient(program);
      const key = await client.admin.keys.revoke(await chooseWorkspace(client, workspace), id);
      print(program, key, keyTable([key]));
    });
}

function keyTable(keys: Key[]): string[] {
  return table(
    ['ID', 'NAME', 'HINT', 'STATE', 'LAST USED', 'SCOPES'],
    keys.map((key) => [key.id, key.name, key.hint, stateOf(key), key.last_used_at, key.scopes.join(',')]),
  );
}

function stateOf({ revoked_at, expires_at }: Key): string {
  if (revoked_at) return 'revoked';
  if (!expires_at) return 'active';
  return Date.parse(expires_at) > Date.now() ? `until ${expires_at}` : 'expired';
}
