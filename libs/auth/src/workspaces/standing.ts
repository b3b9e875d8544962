import type { Environment, WorkspacePrincipal } from '../principal';
import { callerOf } from './caller-of';
import type { Workspace } from './workspace.entities';

/** Of the workspace `w` and its tenant `t`. */
export const STANDING_COLUMNS = `w.id AS workspace_id, w.name AS workspace_name, w.plan, w.suspended, w.overrides, w.limits_revision,
  w.period_start, t.id AS tenant_id, t.environment`;

export interface StandingRow extends Pick<
  Workspace,
  'plan' | 'suspended' | 'overrides' | 'limits_revision' | 'period_start'
> {
  workspace_id: string;
  workspace_name: string;
  tenant_id: number;
  environment: Environment;
}

/** What a key or a member has from its workspace. */
export function standingOf(
  row: StandingRow,
  quotaId: string,
): Pick<WorkspacePrincipal, 'environment' | 'tenantId' | 'workspace' | 'caller'> {
  const { workspace_id: id, workspace_name: name, plan, suspended, overrides, environment } = row;
  return {
    environment,
    tenantId: row.tenant_id,
    workspace: { id, name, plan, suspended, overrides },
    caller: callerOf({ ...row, id }, quotaId, environment),
  };
}
