import { KeyColumn } from '@ropeline/database';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { OF_SEQUENCE } from '../leads/lead.entity';

@Entity('lead_counts')
export class LeadCount {
  @PrimaryColumn('integer') @OF_SEQUENCE tenant_id!: number;
  @KeyColumn({ primary: true }) status!: string;
  /** Empty for leads without one. */
  @KeyColumn({ primary: true }) source!: string;
  @Column('integer') leads!: number;
}

export const LEADS_OF_WORKSPACE =
  'SELECT sum(leads) FROM tenants JOIN lead_counts ON tenant_id = tenants.id WHERE workspace_id = workspaces.id';

@Entity('lead_tag_counts')
export class TagCount {
  @PrimaryColumn('integer') @OF_SEQUENCE tenant_id!: number;
  @KeyColumn({ primary: true }) tag!: string;
  @Column('integer') leads!: number;
}
