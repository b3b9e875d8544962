import { KeyColumn, TimeColumn } from '@ropeline/database';
import { Column, Entity, type EntityManager, Index, PrimaryColumn } from 'typeorm';
import { OF_SEQUENCE } from '../leads/lead.entity';

@Entity('lead_deletions')
@Index('lead_deletions_by_age', ['deleted_at'])
export class LeadDeletion {
  @PrimaryColumn('integer') @OF_SEQUENCE tenant_id!: number;
  @PrimaryColumn('bigint') change!: number;
  @KeyColumn() id!: string;
  @KeyColumn({ nullable: true }) external_id!: string | null;
  @TimeColumn() deleted_at!: Date;
}

/** Change numbers that a restore has skipped. A cursor that holds one has seen changes that the backup lacked. */
@Entity('lead_change_gaps')
export class ChangeGap {
  @PrimaryColumn('integer') @OF_SEQUENCE tenant_id!: number;
  @PrimaryColumn('bigint') first!: string;
  @Column('bigint') last!: string;
}

/** Skips to the time in microseconds, which is past every number given out since the backup, by an earlier restore of it too. */
export function skipLostChanges(manager: EntityManager): Promise<unknown> {
  const skipTo = `greatest(last_change + 1, ${Date.now() * 1000})`;
  return manager.query(`
    INSERT INTO lead_books (tenant_id, last_change) SELECT id, 0 FROM tenants ON CONFLICT DO NOTHING;
    INSERT INTO lead_change_gaps (tenant_id, first, last) SELECT tenant_id, last_change + 1, ${skipTo} FROM lead_books;
    UPDATE lead_books SET last_change = ${skipTo}`);
}
