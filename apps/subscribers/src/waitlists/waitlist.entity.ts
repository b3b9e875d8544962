import { DeletedColumn, EtagColumn, KeyColumn, TenantColumn, TimeColumn } from '@ropeline/database';
import { Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';

@Entity('waitlists')
@Index('waitlists_by_tenant', ['tenant_id', 'created_at', 'key'])
@Index('waitlists_deleted', ['id'], { where: 'deleted_at IS NOT NULL' })
export class Waitlist {
  @PrimaryGeneratedColumn('identity') id!: number;
  @TenantColumn() tenant_id!: number;
  @KeyColumn({ unique: true }) key!: string;
  @Column('text') name!: string;
  @Column('integer') signup_points!: number;
  @Column('integer') referral_points!: number;
  @Column('boolean') form_enabled!: boolean;
  @Column('text', { array: true }) allowed_origins!: string[];
  @Column('text', { nullable: true }) landing_url!: string | null;
  @Column('text', { nullable: true }) redirect_url!: string | null;
  /** Keys the hashes of client addresses and visitor ids, so that they cannot be matched across waitlists. */
  @Column('text') salt!: string;
  @Column('integer', { default: 0 }) last_join_number!: number;
  @TimeColumn() created_at!: Date;
  @TimeColumn() updated_at!: Date;
  @EtagColumn() etag!: string;
  @DeletedColumn() deleted_at!: Date | null;
}

/** For the `waitlist_id` of rows that go with their waitlist. */
export const OF_WAITLIST = ForeignKey(() => Waitlist, { onDelete: 'CASCADE' });
