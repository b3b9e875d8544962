import { KeyColumn, TimeColumn } from '@ropeline/database';
import { Column, Entity, ForeignKey } from 'typeorm';
import { Lead, type LeadStatus } from '../leads/lead.entity';

@Entity('lead_activity')
export class Activity {
  @KeyColumn({ primary: true }) @ForeignKey(() => Lead, { onDelete: 'CASCADE' }) lead_id!: string;
  @TimeColumn({ primary: true }) created_at!: Date;
  @KeyColumn({ primary: true }) id!: string;
  @Column('text') type!: 'note' | 'status_change';
  @Column('text', { nullable: true }) text!: string | null;
  @Column('text', { nullable: true }) from_status!: LeadStatus | null;
  @Column('text', { nullable: true }) to_status!: LeadStatus | null;
}
