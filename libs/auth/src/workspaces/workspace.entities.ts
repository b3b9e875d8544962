import { DeletedColumn, EtagColumn, KeyColumn, TimeColumn } from '@ropeline/database';
import type { Metadata } from '@ropeline/fields';
import type { Overrides } from '@ropeline/plans';
import { Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn, Unique } from 'typeorm';
import type { Environment } from '../principal';

@Entity('workspaces')
@Index('workspaces_by_age', ['created_at', 'id'])
@Index('workspaces_deleted', ['id'], { where: 'deleted_at IS NOT NULL' })
@Index('workspaces_by_external_id', ['external_id'], {
  unique: true,
  where: 'external_id IS NOT NULL AND deleted_at IS NULL',
})
@Index('workspaces_by_founder', ['founder'], { where: 'founder IS NOT NULL' })
@Index('workspaces_by_name', { synchronize: false })
@Index('workspaces_by_search', { synchronize: false })
export class Workspace {
  @KeyColumn({ primary: true }) id!: string;
  @Column('text') name!: string;
  @KeyColumn({ nullable: true }) external_id!: string | null;
  @Column('jsonb', { default: {} }) metadata!: Metadata;
  /** Its name, its external id and its members' addresses. */
  @KeyColumn({ default: '', select: false }) search_text?: string;
  /** A hash of the inbox that signed up for it. */
  @KeyColumn({ nullable: true }) founder!: string | null;
  @Column('text') plan!: string;
  @Column('boolean') suspended!: boolean;
  @Column('jsonb') overrides!: Overrides;
  /** Rises with each change of plan or overrides, which lifts the keys' blocks. */
  @Column('integer') limits_revision!: number;
  /** While it pays, any one of its billing days. Otherwise its months are the calendar's. */
  @TimeColumn({ nullable: true }) period_start!: Date | null;
  @TimeColumn() created_at!: Date;
  @TimeColumn() updated_at!: Date;
  @EtagColumn() etag!: string;
  @DeletedColumn() deleted_at!: Date | null;
}

/** One environment of one workspace. */
@Entity('tenants')
@Unique(['workspace_id', 'environment'])
export class Tenant {
  @PrimaryGeneratedColumn('identity') id!: number;
  @KeyColumn() @ForeignKey(() => Workspace, { onDelete: 'CASCADE' }) workspace_id!: string;
  @Column('text') environment!: Environment;
}
