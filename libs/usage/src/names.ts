/** SQL for the name of a key, or the address of a member, with this id. */
export function nameOfCaller(id: string): string {
  return `coalesce((SELECT name FROM api_keys WHERE api_keys.id = ${id}), (SELECT email FROM members WHERE members.id = ${id}))`;
}

export function nameOfWorkspace(id: string): string {
  return `(SELECT name FROM workspaces WHERE workspaces.id = ${id})`;
}

/** SQL for the columns that say whose a row with a `tenant_id` is. */
export const OWNER_COLUMNS = Object.entries({
  workspace_id: 'workspace_id',
  workspace_name: nameOfWorkspace('workspace_id'),
  environment: 'environment',
})
  .map(([name, value]) => `(SELECT ${value} FROM tenants WHERE tenants.id = tenant_id) AS ${name}`)
  .join(', ');

/** A condition on `tenant_id`, in which `?` is a workspace's id. */
export const IN_WORKSPACE = 'tenant_id = ANY(ARRAY(SELECT id FROM tenants WHERE workspace_id = ?))';
