import { isDeepStrictEqual } from 'node:util';
import type { EntityManager } from 'typeorm';
import type { Author } from '../audit/actor';
import { audit, type AuditEntry } from '../audit/audit-trail';
import type { Workspace } from './workspace.entities';

/** The workspace reads its own trail, so the operator's external id and metadata stay out of it. */
export async function auditChanges(
  manager: EntityManager,
  by: Author,
  before: Workspace,
  after: Workspace,
): Promise<void> {
  const actions = {
    name: 'workspace.renamed',
    plan: 'plan.changed',
    overrides: 'limits.changed',
    suspended: after.suspended ? 'workspace.suspended' : 'workspace.resumed',
  } satisfies Partial<Record<keyof Workspace, AuditEntry['action']>>;

  for (const field of Object.keys(actions) as (keyof typeof actions)[]) {
    if (isDeepStrictEqual(before[field], after[field])) continue;
    await audit(manager, by, {
      action: actions[field],
      workspaceId: after.id,
      target: { type: 'workspace', id: after.id, name: after.name },
      details: field === 'suspended' ? {} : { from: before[field], to: after[field] },
    });
  }
}
