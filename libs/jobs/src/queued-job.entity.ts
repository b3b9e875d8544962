import { KeyColumn, type Tables, TenantColumn, TimeColumn } from '@ropeline/database';
import { Column, Entity, Index } from 'typeorm';
import { MIGRATIONS } from './migrations';

@Entity('jobs')
@Index('jobs_by_queue', ['tenant_id', 'type', 'queue', 'run_at', 'id'])
@Index('jobs_failed', ['failed_at'], { where: 'failed_at IS NOT NULL' })
export class QueuedJob {
  @KeyColumn({ primary: true }) id!: string;
  @TenantColumn({ nullable: true }) tenant_id!: number | null;
  @KeyColumn() type!: string;
  @KeyColumn() queue!: string;
  @Column('json') payload!: unknown;
  /** Counted as each begins. */
  @Column('integer') attempts!: number;
  /** While an attempt runs, the end of its lease. Null once the job is given up. */
  @TimeColumn({ nullable: true }) run_at!: Date | null;
  @Column('text', { nullable: true }) error!: string | null;
  /** When it was given up. */
  @TimeColumn({ nullable: true }) failed_at!: Date | null;
}

export const JOBS_TABLES: Tables = { owner: 'jobs', entities: [QueuedJob], migrations: MIGRATIONS };
