/**
 * SQL for the ids of the keys that a member or a key made, and of those that such keys made in turn. Whoever kept a key's secret
 * can have the secrets of its offspring, and a key that rotates itself is the maker of its successor.
 *
 * Both arguments are placeholders.
 */
export function idsOfKeysMadeBy(workspaceId: string, makerId: string): string {
  return `
    WITH RECURSIVE makers AS MATERIALIZED (
      SELECT id, created_by->>'id' AS maker FROM api_keys WHERE workspace_id = ${workspaceId}),
    made AS (
      SELECT id FROM makers WHERE maker = ${makerId}
      UNION SELECT makers.id FROM makers JOIN made ON makers.maker = made.id)
    SELECT id FROM made`;
}
