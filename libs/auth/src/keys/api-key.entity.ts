import { KeyColumn, TimeColumn } from '@ropeline/database';
import { Column, Entity, ForeignKey, Index } from 'typeorm';
import type { Actor } from '../audit/actor';
import type { Environment } from '../principal';
import { Workspace } from '../workspaces/workspace.entities';

@Entity('api_keys')
@Index('api_keys_by_workspace', ['workspace_id', 'created_at', 'id'])
export class ApiKey {
  @KeyColumn({ primary: true }) id!: string;
  @KeyColumn() @ForeignKey(() => Workspace, { onDelete: 'CASCADE' }) workspace_id!: string;
  /** The id of the first key in this one's line of rotations, which all share their counters. */
  @KeyColumn() quota_id!: string;
  @KeyColumn({ unique: true }) secret_hash!: string;
  @Column('text') name!: string;
  @Column('text') hint!: string;
  @Column('text') environment!: Environment;
  /** Read them through `scopesIn`. */
  @Column('text', { array: true }) scopes!: string[];
  @KeyColumn({ nullable: true }) replaced_by!: string | null;
  @TimeColumn({ nullable: true }) expires_at!: Date | null;
  @TimeColumn({ nullable: true }) revoked_at!: Date | null;
  @TimeColumn({ nullable: true }) last_used_at!: Date | null;
  /** Null for a key from before this was kept. */
  @Column('jsonb', { nullable: true }) created_by!: Actor | null;
  @TimeColumn() created_at!: Date;
}
