import { Column, Entity, type EntityManager, PrimaryColumn } from 'typeorm';



@Entity('leads')
export class Lead {
  @PrimaryColumn('text') id!: string;
  @Column('integer') tenant_id!: number;
  @Column('bigint') change!: string;
  @Column('text', { select: false }) search_text?: string;
  @Column('text') name?: string;
  @Column('text') email?: string;
  @Column('text') phone?: string;
  @Column('text') company?: string;
  @Column('text') source?: string;
  @Column('text') status!: string;
  @Column('text', { array: true }) tags!: string[];
  @Column('jsonb') metadata!: object;
  @Column('text') external_id?: string;
  @Column('timestamptz') created_at!: Date;
  @Column('timestamptz') updated_at!: Date;
}

@Entity('waitlists')
export class Waitlist {
  @PrimaryColumn('integer') id!: number;
  @Column('integer') tenant_id!: number;
  @Column('text') key!: string;
  @Column('integer') signup_points!: number;
  @Column('integer') last_join_number!: number;
  @Column('text') salt!: string;
}

@Entity('subscribers')
export class Subscriber {
  @PrimaryColumn('text') id!: string;
  @Column('integer') waitlist_id!: number;
  @Column('text') email!: string;
  @Column('text') mailbox!: string;
  @Column('text', { select: false }) search_text?: string;
  @Column('text') name?: string;
  @Column('text') phone?: string;
  @Column('text') status!: string;
  @Column('integer') points!: number;
  @Column('text') rank_key!: string;
  @Column('text') referral_code!: string;
  @Column('text') referred_by?: string;
  @Column('integer') referral_count!: number;
  @Column('text') status_token!: string;
  @Column('jsonb') metadata!: object;
  @Column('integer') join_number!: number;
  @Column('timestamptz') joined_at!: Date;
  @Column('timestamptz') updated_at!: Date;
}

export const ENTITIES = [Lead, Waitlist, Subscriber];

export async function publish(
  manager: EntityManager,
  tenant: number,
  type: string,
  data: { id: string },
): Promise<void> {
  await manager.query(
    `INSERT INTO events (id, tenant_id, subject, payload, created_at)
     SELECT gen_random_uuid(), tenant_id, $3, $4, now() FROM webhooks WHERE tenant_id = $1 AND enabled AND $2 = ANY(events)`,
    [tenant, type, data.id, JSON.stringify({ type, data })],
  );
}
