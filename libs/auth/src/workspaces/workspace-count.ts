import { KeyColumn } from '@ropeline/database';
import { Column, Entity, type EntityManager } from 'typeorm';

/** How many workspaces there are, by the last character of their ids, so that few sign-ups wait for the same row. */
@Entity('workspace_counts')
export class WorkspaceCount {
  @KeyColumn({ primary: true }) shard!: string;
  @Column('integer') workspaces!: number;
}

/** Call it in the transaction that makes or deletes the workspace. */
export async function countWorkspace(manager: EntityManager, id: string, change: 1 | -1): Promise<void> {
  await manager.query(
    `INSERT INTO workspace_counts (shard, workspaces) VALUES (right($1, 1), $2)
     ON CONFLICT (shard) DO UPDATE SET workspaces = workspace_counts.workspaces + excluded.workspaces`,
    [id, change],
  );
}
