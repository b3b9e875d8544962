import { join } from 'node:path';
import { Ropeline } from '@ropeline/sdk';
import { createDatabase, OPERATOR_TOKEN, ropeline, scratchFolder, type Server } from '@ropeline/testing';
import { person } from '../people';
import type { Business } from './business';
import { catalogueFile } from './plans';
import type { Timings } from './timings';

export async function timeCommands(
  { stage, operator, workspaceId, leadsFile, failedImportId, rows }: Business,
  time: Timings,
): Promise<void> {
  const env = {
    ROPELINE_BASE_URL: stage.server.url,
    ROPELINE_ADMIN_TOKEN: OPERATOR_TOKEN,
    ROPELINE_API_KEY: stage.secret,
  };
  const run = (...args: string[]) => ropeline(args, env).succeeded();
  const { workspaces, keys, members } = operator.admin;
  const ours = ['--workspace', workspaceId];
  const addMember = (number: number) => members.create(workspaceId, { email: `leaver${number}@example.com` });
  const member = await addMember(0);

  for (const [command, ...args] of [
    ['workspaces list'],
    ['workspaces create', 'Trial'],
    ['workspaces rename', workspaceId, 'Ours'],
    ['workspaces suspend', workspaceId],
    ['workspaces resume', workspaceId],
    ['plans list'],
    ['plans set', workspaceId, 'raised'],
    ['overrides set', workspaceId, 'hourly', '--limit', '100000000'],
    ['overrides clear', workspaceId],
    ['keys create', '--workspace', 'Ours'],
    ['keys list', ...ours],
    ['workspaces reset-usage', workspaceId],
    ['sign-in', ...ours],
    ['members list', ...ours],
    ['members set-role', member.email, 'viewer', ...ours],
    ['requests'],
    ['audit'],
    ['billing check'],
    ['mail test', 'operator@example.com'],
    ['person export', person(2).email],
    ['imports list'],
    ['imports failed-rows', failedImportId, join(scratchFolder(), 'failed.csv')],
  ] as const)
    await time.repeated(`ropeline ${command}`, () => run(...command.split(' '), ...args));
  await time.prepared(
    'ropeline keys revoke',
    () => keys.create(workspaceId, { name: 'Spare' }),
    ({ id }) => run('keys', 'revoke', id, ...ours),
  );
  await time.prepared(
    'ropeline workspaces delete',
    () => workspaces.create({ name: 'Trial' }),
    ({ id }) => run('workspaces', 'delete', id, '--yes'),
  );
  await time.repeated('ropeline plans apply', (number) => run('plans', 'apply', catalogueFile(number)));
  await time.repeated('ropeline members add', (number) => run('members', 'add', `new${number}@example.com`, ...ours));
  await time.prepared('ropeline members remove', addMember, ({ email }) => run('members', 'remove', email, ...ours));
  await time.repeated('ropeline person erase', (number) =>
    run('person', 'erase', person(number % rows).email, '--yes'),
  );
  await time.once('ropeline import of the same file again', () => run('import', leadsFile));
  await time.once('ropeline export', () => run('export', join(scratchFolder(), 'leads.csv')));
}

/** These need the server stopped, or set up otherwise, and the last of them delete the data. */
export async function timeUpkeep({ stage, workspaceId, waitlist }: Business, time: Timings): Promise<void> {
  const { installation, databaseUrl } = stage;
  await stage.server.process.stop();
  const backup = join(scratchFolder(), 'backup.gz');
  const empty = databaseUrl
    ? { DATABASE_URL: await createDatabase(databaseUrl.slice(0, databaseUrl.lastIndexOf('/'))) }
    : { ROPELINE_DATA_DIR: join(scratchFolder(), 'data') };
  await time.once('ropeline backup', () => ropeline(['backup', backup], installation.env).succeeded());
  await time.once('ropeline restore', () => ropeline(['restore', backup], empty).succeeded());

  let server!: Server;
  await time.once(
    'ropeline serve',
    async () => (server = await installation.serve([], { ROPELINE_ADMIN_TOKEN: undefined })),
  );
  let [, token] = await server.process.printed(/once\): (\S+)/);
  const clientOf = (apiKey?: string) => new Ropeline({ apiKey, baseURL: server.url });
  await time.repeated('admin.token.reset', async () => ({ token } = await clientOf(token).admin.token.reset()));
  await time.once('waitlists.delete of the full one', () => clientOf(stage.secret).waitlists.delete(waitlist));
  await time.once('admin.workspaces.delete of the full one', () =>
    clientOf(token).admin.workspaces.delete(workspaceId),
  );
  await time.once('ropeline token reset', () =>
    ropeline(['token', 'reset'], { ROPELINE_BASE_URL: server.url, ROPELINE_ADMIN_TOKEN: token }).succeeded(),
  );
}
