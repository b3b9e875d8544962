import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';

@Entity('waitlists')
export class Waitlist {
  @PrimaryGeneratedColumn('identity') id!: number;
  @Column('integer') tenant_id!: number;
  @Column('text') key!: string;
  @Column('text') name!: string;
  @Column('integer') signup_points!: number;
  @Column('integer') referral_points!: number;
  @Column('boolean') form_enabled!: boolean;
  @Column('text', { array: true }) allowed_origins!: string[];
  @Column('text', { nullable: true }) landing_url!: string | null;
  @Column('text', { nullable: true }) redirect_url!: string | null;
  /** Keys the hashes of client addresses and visitor ids, so that they cannot be matched across waitlists. */
  @Column('text') salt!: string;
  @Column('timestamptz') created_at!: Date;
  @Column('timestamptz') updated_at!: Date;
}
