import { type EntityManager, In } from 'typeorm';
import { Tenant } from './workspace.entities';

/**
 * Deletes a workspace's data in the order in which a write locks it: an app's rows, then the platform's, and only then, by the
 * caller, the tenant that they refer to. The cascade would start with the tenant, and so deadlock with those writes.
 */
export async function emptyTenants(manager: EntityManager, workspace_id: string): Promise<void> {
  const ids = In((await manager.findBy(Tenant, { workspace_id })).map(({ id }) => id));
  for (const { target, foreignKeys } of manager.dataSource.entityMetadatas.toReversed()) {
    const key = foreignKeys.find(
      ({ referencedEntityMetadata, onDelete }) => referencedEntityMetadata.target === Tenant && onDelete === 'CASCADE',
    );
    if (key) await manager.delete(target, { [key.columns[0]!.propertyName]: ids });
  }
}
