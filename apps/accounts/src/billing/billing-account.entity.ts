import { KeyColumn, TimeColumn } from '@ropeline/database';
import { Column, Entity, Index } from 'typeorm';

/** A workspace's customer at Stripe, and what was last read there. It outlives its workspace until the subscription has ended. */
@Entity('billing_accounts')
@Index('billing_accounts_by_customer', ['customer_id'], { unique: true })
@Index('billing_accounts_with_problems', ['workspace_id'], { where: 'problem IS NOT NULL' })
export class BillingAccount {
  @KeyColumn({ primary: true }) workspace_id!: string;
  /** Random. It makes creating the customer safe to repeat, and guards the page to which Stripe sends people back. */
  @KeyColumn() token!: string;
  @KeyColumn({ nullable: true }) customer_id!: string | null;
  /** The plan that the subscription put the workspace on. On any other that is not free, the operator put it. */
  @Column('text', { nullable: true }) plan!: string | null;
  @Column('text', { nullable: true }) status!: string | null;
  @TimeColumn({ nullable: true }) period_end!: Date | null;
  @TimeColumn({ nullable: true }) cancel_at!: Date | null;
  @TimeColumn({ nullable: true }) grace_ends_at!: Date | null;
  /** When someone was last sent to Checkout or the Portal. */
  @TimeColumn() visited_at!: Date;
  /** For the operator. */
  @Column('text', { nullable: true }) problem!: string | null;
}
