import type { AdminPlansApplyParams } from '@ropeline/sdk';
import type { Business } from './business';
import { catalogue } from './plans';
import type { Timings } from './timings';

export async function timeAccounts({ stage, receiver, webhookId }: Business, time: Timings): Promise<void> {
  const { url } = receiver;
  const { status, keys, plans, usage, alerts, webhooks } = stage.client;
  const createKey = () => keys.create({ name: 'Spare' });
  const createWebhook = () => webhooks.create({ url, events: ['plan.changed'] });
  const [delivery] = (await webhooks.deliveries(webhookId)).data;

  await time.repeated('status.get', () => status.get());
  await time.repeated('keys.create', createKey);
  await time.repeated('keys.list', () => keys.list());
  await time.repeated('keys.list of one maker', () => keys.list({ created_by: 'key_none' }));
  await time.prepared('keys.rotate', createKey, ({ id }) => keys.rotate(id));
  await time.prepared('keys.revoke', createKey, ({ id }) => keys.revoke(id));
  await time.repeated('plans.list', () => plans.list());
  await time.repeated('plans.change', (number) => plans.change({ plan: number % 2 ? 'raised' : 'twin' }));
  await time.repeated('usage.get', () => usage.get({ group_by: 'endpoint' }));
  await time.repeated('alerts.list', () => alerts.list());
  await time.prepared('webhooks.delete', createWebhook, ({ id }) => webhooks.delete(id));
  await time.repeated('webhooks.create', createWebhook);
  await time.repeated('webhooks.list', () => webhooks.list());
  await time.repeated('webhooks.get', () => webhooks.get(webhookId));
  await time.repeated('webhooks.update', (number) => webhooks.update(webhookId, { url: `${url}?${number}` }));
  await time.repeated('webhooks.put', (number) => webhooks.put(webhookId, { url: `${url}?${number}` }));
  await time.repeated('webhooks.test', () => webhooks.test(webhookId), 3);
  await time.repeated('webhooks.rotate', () => webhooks.rotate(webhookId));
  await time.repeated('webhooks.deliveries', () => webhooks.deliveries(webhookId));
  await time.repeated('webhooks.deliveries that failed', () => webhooks.deliveries(webhookId, { status: 'failed' }));
  await time.repeated('webhooks.resend', () => webhooks.resend(webhookId, delivery!.id));
}

export async function timeOperator({ operator, workspaceId }: Business, time: Timings): Promise<void> {
  const { plans, workspaces, keys, usage, alerts } = operator.admin;
  const create = () => workspaces.create({ name: 'Trial' });
  const createKey = () => keys.create(workspaceId, { name: 'Spare' });

  await time.repeated('admin.plans.list', () => plans.list());
  await time.repeated('admin.plans.apply', (number) => plans.apply(catalogue(number) as AdminPlansApplyParams));
  await time.repeated('admin.workspaces.create', create);
  await time.repeated('admin.workspaces.list', () => workspaces.list());
  await time.repeated('admin.workspaces.list page 1, counted', () => workspaces.list({ page: 1 }));
  await time.repeated('admin.workspaces.list by words', () => workspaces.list({ search: 'customer 7' }));
  await time.repeated('admin.workspaces.list by a member', () => workspaces.list({ search: 'person1@example.com' }));
  await time.repeated('admin.workspaces.resetUsage', () => workspaces.resetUsage(workspaceId));
  await time.repeated('admin.workspaces.get', () => workspaces.get(workspaceId));
  await time.repeated('admin.workspaces.update', (number) => workspaces.update(workspaceId, { name: `${number}` }));
  await time.repeated('admin.workspaces.put', (number) => workspaces.put(workspaceId, { name: `${number}` }));
  await time.prepared('admin.workspaces.delete of an empty one', create, ({ id }) => workspaces.delete(id));
  await time.repeated('admin.keys.create', createKey);
  await time.repeated('admin.keys.list', () => keys.list(workspaceId));
  await time.prepared('admin.keys.revoke', createKey, ({ id }) => keys.revoke(workspaceId, id));
  await time.repeated('admin.usage.get', () => usage.get({ group_by: 'endpoint' }));
  await time.repeated('admin.usage.get by workspace', () => usage.get({ group_by: 'workspace' }));
  await time.repeated('admin.alerts.list', () => alerts.list());
}
