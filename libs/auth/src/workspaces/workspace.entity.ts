import type { Overrides } from '@ropeline/plans';
import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('workspaces')
export class Workspace {
  @PrimaryColumn('text') id!: string;
  @Column('text') name!: string;
  @Column('text') plan!: string;
  @Column('boolean') suspended!: boolean;
  @Column('jsonb') overrides!: Overrides;
  /** Rises with each change of plan or overrides, which lifts the keys' blocks. */
  @Column('integer') limits_revision!: number;
  @Column('timestamptz') created_at!: Date;
  @Column('timestamptz') updated_at!: Date;
}
