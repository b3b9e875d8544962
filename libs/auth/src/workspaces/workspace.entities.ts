import { DeletedColumn, EtagColumn, KeyColumn, TimeColumn } from '@ropeline/database';
import type { Overrides } from '@ropeline/plans';
import { Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn, Unique } from 'typeorm';
import type { Environment } from '../principal';

@Entity('workspaces')
@Index('workspaces_by_age', ['created_at', 'id'])
@Index('workspaces_deleted', ['id'], { where: 'deleted_at IS NOT NULL' })
export class Workspace {
  @KeyColumn({ primary: true }) id!: string;
  @Column('text') name!: string;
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
