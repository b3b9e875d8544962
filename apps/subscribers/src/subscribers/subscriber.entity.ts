import { EtagColumn, KeyColumn, TimeColumn } from '@ropeline/database';
import type { Metadata } from '@ropeline/fields';
import { Column, Entity, Index, Unique } from 'typeorm';
import { OF_WAITLIST } from '../waitlists/waitlist.entity';
import type { WithholdingReason } from '../writing/referrals';

export const SUBSCRIBER_STATUSES = ['pending', 'waiting', 'invited', 'unsubscribed'] as const;
type Status = (typeof SUBSCRIBER_STATUSES)[number];

export const UNCONFIRMED_DAYS = 7;
export const IS_UNCONFIRMED = `status = 'pending' OR left_as = 'pending'`;

/** Unsubscribing and coming back is no way round a confirmation. */
export function isUnconfirmed({ status, left_as }: Subscriber): boolean {
  return status === 'pending' || left_as === 'pending';
}

@Entity('subscribers')
// Checked when a statement ends, so that one batch can delete someone and sign them up again.
@Unique(['email', 'waitlist_id'], { deferrable: 'INITIALLY IMMEDIATE' })
@Unique(['referral_code', 'waitlist_id'], { deferrable: 'INITIALLY IMMEDIATE' })
@Index('subscribers_by_rank', ['rank_key'])
@Index('subscribers_by_mailbox', ['mailbox'])
@Index('subscribers_by_date', ['waitlist_id', 'joined_at', 'join_number'])
@Index('subscribers_by_status', ['waitlist_id', 'status', 'joined_at', 'join_number'])
@Index('subscribers_by_points', ['waitlist_id', 'points', 'join_number'])
@Index('subscribers_by_referrals', ['waitlist_id', 'referral_count', 'join_number'])
@Index('subscribers_by_email', ['waitlist_id', 'email'])
@Index('subscribers_by_referrer', ['referred_by', 'waitlist_id'], { where: 'referred_by IS NOT NULL' })
@Index('subscribers_unconfirmed', ['joined_at'], { where: IS_UNCONFIRMED })
@Index('subscribers_by_search', { synchronize: false })
export class Subscriber {
  @KeyColumn({ primary: true }) id!: string;
  @Column('integer') @OF_WAITLIST waitlist_id!: number;
  @KeyColumn() email!: string;
  @KeyColumn() mailbox!: string;
  @KeyColumn({ select: false }) search_text?: string;
  @Column('text', { nullable: true }) name!: string | null;
  @Column('text', { nullable: true }) phone!: string | null;
  @KeyColumn() status!: Status;
  /** Of someone who has unsubscribed: what they go back to if they rejoin. */
  @Column('text', { nullable: true }) left_as!: Status | null;
  @Column('integer') points!: number;
  @KeyColumn() rank_key!: string;
  @KeyColumn() referral_code!: string;
  @Column('text', { nullable: true }) referred_by!: string | null;
  @Column('integer') referral_count!: number;
  @Column('text', { nullable: true }) referral_withheld!: WithholdingReason | null;
  /** What they earned their referrer, to be taken back if they are deleted. */
  @Column('integer', { nullable: true }) referrer_points!: number | null;
  @Column('text', { nullable: true }) referring_domain!: string | null;
  @Column('text', { nullable: true }) address_hash!: string | null;
  @KeyColumn({ unique: true }) status_token!: string;
  @Column('jsonb') metadata!: Metadata;
  @Column('integer') join_number!: number;
  @TimeColumn() joined_at!: Date;
  @Column('boolean', { default: false }) is_imported!: boolean;
  @TimeColumn({ nullable: true }) confirmed_at!: Date | null;
  @TimeColumn({ nullable: true }) link_requested_at!: Date | null;
  @TimeColumn() updated_at!: Date;
  @EtagColumn() etag!: string;
}
