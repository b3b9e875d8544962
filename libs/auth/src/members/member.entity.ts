import { KeyColumn, TimeColumn } from '@ropeline/database';
import { Column, Entity, ForeignKey, Index, Unique } from 'typeorm';
import type { Actor } from '../audit/actor';
import type { Role } from '../roles';
import { Workspace } from '../workspaces/workspace.entities';

/** One person's place in one workspace. A person is only an address: there is no account beside these. */
@Entity('members')
@Unique(['email', 'workspace_id'])
@Index('members_by_workspace', ['workspace_id', 'created_at', 'id'])
export class Member {
  @KeyColumn({ primary: true }) id!: string;
  @KeyColumn() @ForeignKey(() => Workspace, { onDelete: 'CASCADE' }) workspace_id!: string;
  @KeyColumn() email!: string;
  @Column('text') role!: Role;
  /** Who made the latest invitation. */
  @Column('jsonb') invited_by!: Actor;
  /** Null until they first open the workspace. */
  @TimeColumn({ nullable: true }) last_seen_at!: Date | null;
  @TimeColumn() created_at!: Date;
  @TimeColumn() updated_at!: Date;
}
