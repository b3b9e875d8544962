import { KeyColumn, TenantColumn, TimeColumn } from '@ropeline/database';
import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import type { Letter } from './letters/letter';
import type { MailKind } from './mail';

export const MAIL_STATES = ['queued', 'sent', 'failed', 'suppressed', 'limited', 'cancelled', 'sandbox'] as const;
export type MailState = (typeof MAIL_STATES)[number];

/** One mail to one recipient. While it is queued, a job of the same id sends it. */
@Entity('mails')
@Index('mails_by_tenant', ['tenant_id', 'created_at', 'id'])
@Index('mails_by_email', ['email'])
export class Mail {
  @KeyColumn({ primary: true }) id!: string;
  @TenantColumn({ nullable: true }) tenant_id!: number | null;
  @Column('text') kind!: string;
  @Column('text') audience!: MailKind['audience'];
  @Column('text', { nullable: true }) topic!: string | null;
  @KeyColumn() email!: string;
  @KeyColumn() inbox!: string;
  @Column('text') subject!: string;
  /** Only while it is queued, or in the sandbox. */
  @Column('json', { nullable: true }) letter!: Letter | null;
  @Column('text') state!: MailState;
  @Column('text', { nullable: true }) error!: string | null;
  /** The day on which it took a place in its inbox's allowance, so that a retry takes no second one. */
  @Column('date', { nullable: true, select: false }) counted_on?: string | null;
  /** Likewise for its plan's `max_mails`. */
  @Column('boolean', { default: false, select: false }) is_charged?: boolean;
  @TimeColumn() created_at!: Date;
  @TimeColumn() expires_at!: Date;
  @TimeColumn({ nullable: true }) sent_at!: Date | null;
}

export const SUPPRESSION_REASONS = ['manual', 'bounce', 'complaint'] as const;

@Entity('suppressions')
@Index('suppressions_by_tenant', ['tenant_id', 'created_at', 'email'])
@Index('suppressions_by_inbox', ['inbox', 'tenant_id'])
export class Suppression {
  @KeyColumn({ primary: true }) email!: string;
  @TenantColumn({ primary: true }) tenant_id!: number;
  @KeyColumn() inbox!: string;
  @Column('text') reason!: (typeof SUPPRESSION_REASONS)[number];
  @TimeColumn() created_at!: Date;
}

/** Kept while the plan has `max_mails`. */
@Entity('monthly_mail_counts')
export class MonthlyMailCount {
  @TenantColumn({ primary: true }) tenant_id!: number;
  @Column('integer') mails!: number;
  @TimeColumn() resets_at!: Date;
}

/** Kept by a hash, so that erasing a person need not give their inbox a new allowance. */
@Entity('inbox_counts')
export class InboxCount {
  @PrimaryColumn('date') day!: string;
  /** Of the allowance's name and the inbox. */
  @KeyColumn({ primary: true }) hash!: string;
  /** With those that were turned away. */
  @Column('integer') mails!: number;
}
