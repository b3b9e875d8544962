import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Environment, Scope } from '../caller';

@Entity('api_keys')
export class ApiKey {
  @PrimaryColumn('text') id!: string;
  @Column('text') workspace_id!: string;
  /** The id of the first key in this one's line of rotations, which all share their counters. */
  @Column('text') quota_id!: string;
  @Column('text') secret_hash!: string;
  @Column('text') name!: string;
  @Column('text') hint!: string;
  @Column('text') environment!: Environment;
  @Column('text', { array: true }) scopes!: Scope[];
  @Column('text', { nullable: true }) replaced_by!: string | null;
  @Column('timestamptz', { nullable: true }) expires_at!: Date | null;
  @Column('timestamptz', { nullable: true }) revoked_at!: Date | null;
  @Column('timestamptz', { nullable: true }) last_used_at!: Date | null;
  @Column('timestamptz') created_at!: Date;
}
