import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { EventType } from './event-types';

@Entity('webhooks')
export class Webhook {
  @PrimaryColumn('text') id!: string;
  @Column('integer') tenant_id!: number;
  @Column('text') url!: string;
  @Column('text', { array: true }) events!: EventType[];
  /** Not a hash, because every delivery is signed with it. */
  @Column('text') secret!: string;
  @Column('boolean') enabled!: boolean;
  @Column('text', { nullable: true }) disabled_reason!: string | null;
  @Column('timestamptz', { nullable: true }) failing_since!: Date | null;
  @Column('timestamptz') created_at!: Date;
  @Column('timestamptz') updated_at!: Date;
}
