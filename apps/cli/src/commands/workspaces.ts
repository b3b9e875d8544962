import type { AdminWorkspacesUpdateParams, Workspace } from '@ropeline/sdk';
import type { Command } from 'commander';
import { chooseWorkspace, collect, operatorClient, UsageError } from '../connection';
import { print, table } from '../output';

export const WORKSPACE_HELP = "the workspace's id or name";
export const WORKSPACE_OPTION = ['-w, --workspace <workspace>', `${WORKSPACE_HELP} (default: the only one)`] as const;

export interface WorkspaceOption {
  workspace?: string;
}

export function addWorkspaceCommands(program: Command): void {
  const workspaces = program.command('workspaces').description('make, list, change and delete workspaces');

  workspaces
    .command('list')
    .description('list every workspace')
    .option('--search <words>', "only those with these in their name, external id or members' addresses")
    .action(async ({ search }: { search?: string }) => {
      const all = await collect(operatorClient(program).admin.workspaces.list({ limit: 100, search }));
      print(program, all, workspaceTable(all));
    });

  workspaces
    .command('create')
    .description('make a workspace and show its first key')
    .argument('<name>')
    .option('--plan <plan>', "default: the catalogue's default plan")
    .option('--external-id <id>', 'your own id for it')
    .action(async (name: string, { plan, externalId }: { plan?: string; externalId?: string }) => {
      const workspace = await operatorClient(program).admin.workspaces.create({ name, plan, external_id: externalId });
      print(program, workspace, [
        ...workspaceTable([workspace]),
        '',
        `API key (shown only this once): ${workspace.key.secret}`,
      ]);
    });

  workspaces
    .command('rename')
    .description('give a workspace another name')
    .argument('<workspace>', WORKSPACE_HELP)
    .argument('<name>')
    .action((workspace: string, name: string) => updateWorkspace(program, workspace, { name }));

  workspaces
    .command('suspend')
    .description('refuse all its keys until it is resumed')
    .argument('<workspace>', WORKSPACE_HELP)
    .action((workspace: string) => updateWorkspace(program, workspace, { suspended: true }));

  workspaces
    .command('resume')
    .description('end a suspension')
    .argument('<workspace>', WORKSPACE_HELP)
    .action((workspace: string) => updateWorkspace(program, workspace, { suspended: false }));

  workspaces
    .command('reset-usage')
    .description('give all its keys their full limits again, and lift their blocks')
    .argument('<workspace>', WORKSPACE_HELP)
    .action(async (workspace: string) => {
      const client = operatorClient(program);
      const reset = await client.admin.workspaces.resetUsage(await chooseWorkspace(client, workspace));
      print(program, reset, [`Reset the usage of ${reset.name} (${reset.id}).`]);
    });

  workspaces
    .command('delete')
    .description('delete a workspace with its keys and all its data')
    .argument('<workspace>', WORKSPACE_HELP)
    .option('--yes', 'confirm that this cannot be undone')
    .action(async (workspace: string, { yes }: { yes?: boolean }) => {
      if (!yes) throw new UsageError("This deletes all the workspace's data for good. Add --yes to go ahead.");
      const client = operatorClient(program);
      const deleted = await client.admin.workspaces.delete(await chooseWorkspace(client, workspace));
      print(program, deleted, [`Deleted ${deleted.name} (${deleted.id}).`]);
    });
}

export async function updateWorkspace(
  program: Command,
  workspace: string,
  patch: AdminWorkspacesUpdateParams,
): Promise<void> {
  const client = operatorClient(program);
  const updated = await client.admin.workspaces.update(await chooseWorkspace(client, workspace), patch);
  print(program, updated, workspaceTable([updated]));
}

function workspaceTable(workspaces: Workspace[]): string[] {
  const describe = (overrides: Workspace['overrides']) =>
    Object.entries(overrides).flatMap(([policy, fields]) =>
      Object.entries(fields).map(([field, value]) => `${policy}.${field}=${value}`),
    );
  return table(
    ['ID', 'NAME', 'PLAN', 'STATE', 'OVERRIDES'],
    workspaces.map(({ id, name, plan, suspended, overrides }) => [
      id,
      name,
      plan,
      suspended ? 'suspended' : 'active',
      describe(overrides).join(' ') || null,
    ]),
  );
}
