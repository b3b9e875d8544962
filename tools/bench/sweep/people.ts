import { eventually } from '@ropeline/testing';
import type { Business } from './business';
import type { Timings } from './timings';

export async function timePeople({ stage, operator: { admin }, workspaceId }: Business, time: Timings): Promise<void> {
  const { members, keys, limits, requests, auditEvents } = stage.client;
  let people = 0;
  const someone = () => ({ email: `person${++people}@example.com` });
  const roleFor = (number: number) => ({ role: number % 2 ? 'viewer' : 'member' }) as const;
  const invite = () => members.create(someone());
  const { id } = await invite();
  const [key] = (await keys.list()).data;
  await keys.get('key_none').catch(() => undefined);
  const requestId = await eventually(async () => (await requests.list()).data[0]!.request_id);

  await time.repeated('members.create', invite);
  await time.repeated('members.list', () => members.list());
  await time.repeated('members.get', () => members.get(id));
  await time.repeated('members.update', (number) => members.update(id, roleFor(number)));
  await time.repeated('members.invite', () => members.invite(id));
  await time.prepared('members.delete', invite, (member) => members.delete(member.id));
  await time.repeated('keys.get', () => keys.get(key!.id));
  await time.repeated('keys.limits', () => keys.limits(key!.id));
  await time.repeated('limits.get', () => limits.get());
  await time.repeated('requests.list', () => requests.list());
  await time.repeated('requests.get', () => requests.get(requestId));
  await time.repeated('auditEvents.list', () => auditEvents.list());
  await time.repeated('auditEvents.list page 1, counted', () => auditEvents.list({ page: 1 }));
  await time.repeated('auditEvents.list of an action that none has', () =>
    auditEvents.list({ action: 'workspace.deleted' }),
  );

  await time.repeated('admin.members.create', () => admin.members.create(workspaceId, someone()));
  await time.repeated('admin.members.list', () => admin.members.list(workspaceId));
  await time.repeated('admin.members.update', (number) => admin.members.update(workspaceId, id, roleFor(number)));
  await time.prepared('admin.members.delete', invite, (member) => admin.members.delete(workspaceId, member.id));
  await time.repeated('admin.workspaces.signInLink', () => admin.workspaces.signInLink(workspaceId));
  await time.repeated('admin.workspaces.limits', () => admin.workspaces.limits(workspaceId));
  await time.repeated('admin.requests.list', () => admin.requests.list());
  await time.repeated('admin.requests.get', () => admin.requests.get(requestId));
  await time.repeated('admin.auditEvents.list', () => admin.auditEvents.list());
}
