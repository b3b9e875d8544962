import { DeletedColumn, EtagColumn, KeyColumn, TenantColumn, TimeColumn } from '@ropeline/database';
import { Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import { AS_CHANGES, type MailSettings } from '../mails/mail-settings';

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
  @Column('boolean', { default: false }) double_opt_in!: boolean;
  @Column('boolean', { default: false }) closed!: boolean;
  @Column('jsonb', { default: {}, transformer: AS_CHANGES }) mails!: MailSettings;
  @Column('text', { nullable: true }) reply_to!: string | null;
  @Column('text', { nullable: true }) description!: string | null;
  @Column('text', { nullable: true }) logo_url!: string | null;
  @Column('text', { nullable: true }) accent_color!: string | null;
  @Column('text', { nullable: true }) privacy_url!: string | null;
  @Column('text', { nullable: true }) invitation_url!: string | null;
  /** A secret. It keys confirmation tokens, and the hashes of addresses and visitors, which so cannot be matched across waitlists. */
  @Column('text') salt!: string;
  @Column('integer', { default: 0 }) last_join_number!: number;
  @TimeColumn() created_at!: Date;
  @TimeColumn() updated_at!: Date;
  @EtagColumn() etag!: string;
  @DeletedColumn() deleted_at!: Date | null;
}

/** For the `waitlist_id` of rows that go with their waitlist. */
export const OF_WAITLIST = ForeignKey(() => Waitlist, { onDelete: 'CASCADE' });
