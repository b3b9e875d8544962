import { KeyColumn, type Tables, TenantColumn, TimeColumn } from '@ropeline/database';
import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import type { AlertType } from './alert-events';
import { MIGRATIONS } from './migrations';

export const GRAINS = {
  minute: { ms: 60_000, keptDays: 2 },
  hour: { ms: 3_600_000, keptDays: 35 },
  day: { ms: 86_400_000, keptDays: 400 },
};

export type Grain = keyof typeof GRAINS;

/** Each request is counted at every grain, under its key and again under the key '', which stands for all the tenant's. */
@Entity('usage')
@Index('usage_by_time', ['tenant_id', 'grain', 'bucket'])
export class UsageCount {
  @TenantColumn({ primary: true }) tenant_id!: number;
  @KeyColumn({ primary: true }) grain!: Grain;
  @KeyColumn({ primary: true }) key_id!: string;
  @PrimaryColumn('timestamptz') bucket!: Date;
  @KeyColumn({ primary: true }) endpoint!: string;
  @PrimaryColumn('smallint') status!: number;
  @Column('bigint') allowed!: string;
  @Column('bigint') refused!: string;
  @Column('bigint') over_limit!: string;
}

/** Lets a write whose commit was never confirmed be sent again, and count once. */
@Entity('usage_batches')
export class UsageBatch {
  @PrimaryColumn('text') id!: string;
  @Column('timestamptz', { default: () => 'now()' }) written_at!: Date;
}

@Entity('alerts')
@Index('alerts_by_tenant', ['tenant_id', 'created_at', 'id'])
@Index('alerts_by_age', ['created_at', 'id'])
export class Alert {
  @KeyColumn({ primary: true }) id!: string;
  @TenantColumn() tenant_id!: number;
  @Column('text') type!: AlertType;
  @Column('text') key_id!: string;
  @Column('text', { nullable: true }) policy!: string | null;
  @Column('text') message!: string;
  @TimeColumn() created_at!: Date;
}

/** Keeps an alert from being raised again too soon. */
@Entity('alert_silences')
export class AlertSilence {
  @KeyColumn({ primary: true }) topic!: string;
  @Column('timestamptz') until!: Date;
}

export const USAGE_TABLES: Tables = {
  owner: 'usage',
  entities: [UsageCount, UsageBatch, Alert, AlertSilence],
  migrations: MIGRATIONS,
};
