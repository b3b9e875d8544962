import type { INestApplication } from '@nestjs/common';
import { OPERATOR_LINK_SECONDS } from '@ropeline/accounts';
import { BY_OPERATOR, createLink, Workspace, WorkspacesService } from '@ropeline/auth';
import { Setting } from '@ropeline/database';
import { CONFIG, type Config, serve } from '@ropeline/platform';
import { createWaitlist } from '@ropeline/subscribers';
import { DataSource } from 'typeorm';
import { APPS } from './generated/apps';

const seeded = new Setting<true>('seeded');

/** Every app's tables are made whichever apps are served, since the first start seeds more than one. */
export function runServer(names: string[]): Promise<void> {
  const apps = names.length > 0 ? APPS.filter(({ name }) => names.includes(name)) : APPS;
  return serve(apps, { installed: APPS, greet });
}

async function greet(nest: INestApplication, url: string): Promise<string[]> {
  const first = await seedOnce(nest);
  const reference = `API reference: ${url}/docs`;
  if (!first) {
    return [
      'For a new key, run: npx ropeline keys create --scopes all',
      'For a link that signs you in, run: npx ropeline sign-in',
      `Dashboard: ${url}/`,
      reference,
    ];
  }
  return [
    `API key (shown only this once): ${first.secret}`,
    `Workspace: ${first.workspaceId}`,
    `Waitlist: ${first.waitlistKey}`,
    '',
    'Create your first lead:',
    `curl -i ${url}/v1/leads -H "Authorization: Bearer ${first.secret}" -H "Content-Type: application/json" -d '{"email":"ada@example.com"}'`,
    '',
    `Dashboard (this link signs you in once): ${url}/#code=${first.link}`,
    reference,
  ];
}

function seedOnce(nest: INestApplication) {
  return nest.get(DataSource).transaction(async (manager) => {
    if (!(await seeded.initialize(manager, true))) return undefined;
    if (await manager.exists(Workspace)) return undefined;
    const workspace = await nest.get(WorkspacesService).createIn(manager, BY_OPERATOR, { name: 'My workspace' });
    const hasMail = nest.get<Config>(CONFIG).SMTP_URL !== undefined;
    const waitlist = await createWaitlist(manager, workspace.productionTenantId, { name: 'My waitlist' }, hasMail);
    const { secret, secret_hash } = workspace.key;
    const { token: link } = await createLink(manager, 'link', { secret_hash }, OPERATOR_LINK_SECONDS);
    return { workspaceId: workspace.id, secret, link, waitlistKey: waitlist.key };
  });
}
