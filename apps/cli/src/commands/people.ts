import type { Member, Ropeline } from '@ropeline/sdk';
import { type Command, Option } from 'commander';
import { chooseWorkspace, collect, operatorClient, UsageError } from '../connection';
import { print, table } from '../output';
import { WORKSPACE_OPTION, type WorkspaceOption } from './workspaces';

const ROLES: Member['role'][] = ['owner', 'member', 'viewer'];

export function addPeopleCommands(program: Command): void {
  async function connect({ workspace }: WorkspaceOption): Promise<[Ropeline['admin'], string]> {
    const client = operatorClient(program);
    return [client.admin, await chooseWorkspace(client, workspace)];
  }

  async function connectTo(email: string, options: WorkspaceOption): Promise<[Ropeline['admin'], string, string]> {
    const [admin, id] = await connect(options);
    const [member] = (await admin.members.list(id, { email })).data;
    if (!member) throw new UsageError('There is no such member. `ropeline members list` shows them.');
    return [admin, id, member.id];
  }

  program
    .command('sign-in')
    .description('print a link that signs in to the dashboard once, within a day')
    .argument('[email]', "a member's address (default: as a key with every scope)")
    .option(...WORKSPACE_OPTION)
    .action(async (member: string | undefined, options: WorkspaceOption) => {
      const [admin, id] = await connect(options);
      const link = await admin.workspaces.signInLink(id, { member });
      print(program, link, [`Dashboard (this link signs you in once): ${link.url}`]);
    });

  const members = program.command('members').description("list, add, change and remove a workspace's people");

  members
    .command('list')
    .description("list a workspace's members")
    .option(...WORKSPACE_OPTION)
    .action(async (options: WorkspaceOption) => {
      const [admin, id] = await connect(options);
      const all = await collect(admin.members.list(id, { limit: 100 }));
      print(program, all, memberTable(all));
    });

  members
    .command('add')
    .description('invite someone')
    .argument('<email>')
    .addOption(new Option('--role <role>').choices(ROLES).default('member'))
    .option(...WORKSPACE_OPTION)
    .action(async (email: string, { role, ...options }: WorkspaceOption & Pick<Member, 'role'>) => {
      const [admin, id] = await connect(options);
      const member = await admin.members.create(id, { email, role });
      const invitation = member.invite_url
        ? `Pass this link on (it signs them in once): ${member.invite_url}`
        : 'The invitation is on its way by mail.';
      print(program, member, [...memberTable([member]), '', invitation]);
    });

  members
    .command('set-role')
    .description("change a member's role")
    .argument('<email>')
    .argument('<role>', ROLES.join(', '))
    .option(...WORKSPACE_OPTION)
    .action(async (email: string, role: Member['role'], options: WorkspaceOption) => {
      const [admin, id, memberId] = await connectTo(email, options);
      const member = await admin.members.update(id, memberId, { role });
      print(program, member, [...memberTable([member]), ...keysLeft(member.keys)]);
    });

  members
    .command('remove')
    .description('remove a member, at once and in every process')
    .argument('<email>')
    .option(...WORKSPACE_OPTION)
    .action(async (email: string, options: WorkspaceOption) => {
      const [admin, id, memberId] = await connectTo(email, options);
      const member = await admin.members.delete(id, memberId);
      print(program, member, [`Removed ${member.email}.`, ...keysLeft(member.keys)]);
    });
}

function memberTable(members: Member[]): string[] {
  return table(
    ['ID', 'EMAIL', 'ROLE', 'LAST SEEN'],
    members.map(({ id, email, role, last_seen_at }) => [id, email, role, last_seen_at]),
  );
}

function keysLeft(keys: { id: string; name: string }[]): string[] {
  if (keys.length === 0) return [];
  const rows = keys.map(({ id, name }) => [id, name]);
  return ['', 'These keys that they made still work:', ...table(['ID', 'NAME'], rows)];
}
