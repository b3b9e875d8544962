import { KeyColumn, type Tables, TenantColumn, TimeColumn } from '@ropeline/database';
import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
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

/** The same for all workspaces together, so that the operator's figures do not take longer with more of them. */
@Entity('usage_totals')
export class UsageTotal {
  @KeyColumn({ primary: true }) grain!: Grain;
  @PrimaryColumn('timestamptz') bucket!: Date;
  @KeyColumn({ primary: true }) endpoint!: string;
  @PrimaryColumn('smallint') status!: number;
  @Column('bigint') allowed!: string;
  @Column('bigint') refused!: string;
  @Column('bigint') over_limit!: string;
}

/** Each workspace's requests in both its environments, in the orders by which the operator ranks them. */
@Entity('workspace_usage')
@Index('workspace_usage_by_requests', ['grain', 'bucket', 'requests'])
@Index('workspace_usage_by_refused', ['grain', 'bucket', 'refused'], { where: 'refused > 0' })
export class WorkspaceUsage {
  @KeyColumn({ primary: true }) @ForeignKey('workspaces', { onDelete: 'CASCADE' }) workspace_id!: string;
  @KeyColumn({ primary: true }) grain!: Grain;
  @PrimaryColumn('timestamptz') bucket!: Date;
  @Column('bigint') requests!: string;
  @Column('bigint') refused!: string;
  @Column('bigint') over_limit!: string;
}

@Entity('failed_requests')
@Index('failed_requests_by_tenant', ['tenant_id', 'created_at', 'request_id'])
@Index('failed_requests_by_age', ['created_at', 'request_id'])
export class FailedRequest {
  @KeyColumn({ primary: true }) request_id!: string;
  /** Null for the operator's, and for one that came with no key of this server's. */
  @TenantColumn({ nullable: true }) tenant_id!: number | null;
  @KeyColumn({ nullable: true }) key_id!: string | null;
  @KeyColumn({ nullable: true }) member_id!: string | null;
  @Column('text') method!: string;
  @Column('text', { nullable: true }) route!: string | null;
  @Column('smallint') status!: number;
  @Column('text') code!: string;
  @Column('text') message!: string;
  @TimeColumn() created_at!: Date;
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
  entities: [UsageCount, UsageTotal, WorkspaceUsage, UsageBatch, FailedRequest, Alert, AlertSilence],
  migrations: MIGRATIONS,
};
