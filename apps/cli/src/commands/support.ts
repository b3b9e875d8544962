import type { FailedRequest } from '@ropeline/sdk';
import type { Command } from 'commander';
import { chooseWorkspace, operatorClient } from '../connection';
import { print, table } from '../output';
import { WORKSPACE_HELP, type WorkspaceOption } from './workspaces';

const NEWEST = 100;
const FILTER = ['-w, --workspace <workspace>', `${WORKSPACE_HELP} (default: all)`] as const;

export function addSupportCommands(program: Command): void {
  async function connect({ workspace }: WorkspaceOption) {
    const client = operatorClient(program);
    const workspace_id = workspace === undefined ? undefined : await chooseWorkspace(client, workspace);
    return [client.admin, { workspace_id, limit: NEWEST }] as const;
  }

  program
    .command('requests')
    .description(`list the newest ${NEWEST} failed requests, or look one up`)
    .argument('[request_id]')
    .option(...FILTER)
    .action(async (id: string | undefined, options: WorkspaceOption) => {
      const [admin, query] = await connect(options);
      const found = id === undefined ? (await admin.requests.list(query)).data : await admin.requests.get(id);
      print(program, found, requestTable([found].flat()));
    });

  program
    .command('audit')
    .description(`list the newest ${NEWEST} audit events`)
    .option('--action <action>', 'such as key.revoked, or key')
    .option(...FILTER)
    .action(async ({ action, ...options }: WorkspaceOption & { action?: string }) => {
      const [admin, query] = await connect(options);
      const { data } = await admin.auditEvents.list({ ...query, action });
      const rows = data.map(({ actor, target, ...event }) => [
        event.created_at,
        event.workspace_name,
        actor.name ?? actor.type,
        event.action,
        target.name ?? target.id,
      ]);
      print(program, data, table(['TIME', 'WORKSPACE', 'ACTOR', 'ACTION', 'TARGET'], rows));
    });
}

function requestTable(requests: FailedRequest[]): string[] {
  return table(
    ['ID', 'TIME', 'WORKSPACE', 'FROM', 'REQUEST', 'ERROR', 'MESSAGE'],
    requests.map(({ request_id, created_at, workspace_name, name, method, route, status, code, message }) => [
      request_id,
      created_at,
      workspace_name,
      name,
      `${method} ${route ?? ''}`,
      `${status} ${code}`,
      message,
    ]),
  );
}
