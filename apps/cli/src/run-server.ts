import type { INestApplication } from '@nestjs/common';
import { SignIns, Workspace, WorkspacesService } from '@ropeline/auth';
import { Setting } from '@ropeline/database';
import { serve } from '@ropeline/platform';
import { Mailer } from '@ropeline/mail';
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
  if (!first) return ['For a new key, run: npx ropeline keys create', `Dashboard: ${url}/`, reference];
  return [
    `API key (shown only this once): ${first.secret}`,
    `Workspace: ${first.workspaceId}`,
    `Waitlist: ${first.waitlistKey}`,
    '',
    'Create your first lead:',
    `curl -i ${url}/v1/leads -H "Authorization: Bearer ${first.secret}" -H "Content-Type: application/json" -d '{"email":"ada@example.com"}'`,
    '',
    `Dashboard (this link signs you in once): ${url}/#code=${await nest.get(SignIns).createLink(first.secret)}`,
    reference,
  ];
}

function seedOnce(nest: INestApplication) {
  return nest.get(DataSource).transaction(async (manager) => {
    if (!(await seeded.initialize(manager, true))) return undefined;
    if (await manager.exists(Workspace)) return undefined;
    const workspace = await nest.get(WorkspacesService).createIn(manager, { name: 'My workspace' });
    const { isConfigured } = nest.get(Mailer);
    const waitlist = await createWaitlist(manager, workspace.productionTenantId, { name: 'My waitlist' }, isConfigured);
    return { workspaceId: workspace.id, secret: workspace.key.secret, waitlistKey: waitlist.key };
  });
}
