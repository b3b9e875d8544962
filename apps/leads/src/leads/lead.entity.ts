import { EtagColumn, KeyColumn, TenantColumn, TimeColumn } from '@ropeline/database';
import type { Metadata } from '@ropeline/fields';
import { Column, Entity, ForeignKey, Index, PrimaryColumn, Unique } from 'typeorm';

export const LEAD_STATUSES = ['new', 'contacted', 'qualified', 'follow_up', 'converted', 'lost'] as const;
export type LeadStatus = (typeof LEAD_STATUSES)[number];

/** A tenant's writers take turns on its row here, and number their changes from it. */
@Entity('lead_books')
export class LeadSequence {
  @TenantColumn({ primary: true }) tenant_id!: number;
  @Column('bigint') last_change!: string;
}

/** For the `tenant_id` of a table that is written under the tenant's turn. */
export const OF_SEQUENCE = ForeignKey(() => LeadSequence, { onDelete: 'CASCADE' });

@Entity('leads')
// Checked when a statement ends, so that one batch can pass a value from lead to lead.
@Unique(['email', 'tenant_id'], { deferrable: 'INITIALLY IMMEDIATE' })
@Unique(['external_id', 'tenant_id'], { deferrable: 'INITIALLY IMMEDIATE' })
@Index('leads_by_creation', ['tenant_id', 'created_at', 'id'])
@Index('leads_by_update', ['tenant_id', 'updated_at', 'id'])
@Index('leads_by_status', ['tenant_id', 'status', 'created_at', 'id'])
@Index('leads_by_source', ['tenant_id', 'source', 'created_at', 'id'], { where: 'source IS NOT NULL' })
@Index('leads_by_change', ['tenant_id', 'change'])
@Index('leads_by_import', ['import_id', 'created_at', 'id'], { where: 'import_id IS NOT NULL' })
@Index('leads_by_fingerprint', { synchronize: false })
@Index('leads_by_name', { synchronize: false })
@Index('leads_by_likeness', { synchronize: false })
@Index('leads_by_search', { synchronize: false })
export class Lead {
  @KeyColumn({ primary: true }) id!: string;
  @Column('integer') @OF_SEQUENCE tenant_id!: number;
  /** Its place in the changes feed. */
  @Column('bigint', { select: false }) change?: number;
  @KeyColumn({ select: false }) search_text?: string;
  @Column('text', { nullable: true }) name!: string | null;
  @KeyColumn({ nullable: true }) email!: string | null;
  @Column('text', { nullable: true }) phone!: string | null;
  @Column('text', { nullable: true }) company!: string | null;
  @KeyColumn({ nullable: true }) source!: string | null;
  @KeyColumn() status!: LeadStatus;
  @Column('text', { array: true }) tags!: string[];
  @Column('jsonb') metadata!: Metadata;
  @KeyColumn({ nullable: true }) external_id!: string | null;
  /** The import that created it. */
  @KeyColumn({ nullable: true }) import_id!: string | null;
  /** Of the row that created it, if that had no id, email or phone by which to find it again. */
  @KeyColumn({ nullable: true }) fingerprint!: string | null;
  @TimeColumn() created_at!: Date;
  @TimeColumn() updated_at!: Date;
  @EtagColumn() etag!: string;
}

// The expressions of three indexes, which queries must spell just so.
export const FINGERPRINT = String.raw`(coalesce(fingerprint, CASE WHEN coalesce(email, external_id, phone) IS NULL THEN name || E'\x1f\x1f' || coalesce(company, '') END) COLLATE "C")`;
export const NAME_ORDER = String.raw`(coalesce(lower(name), U&'\+10FFFF') COLLATE "C")`;
export const MATCH_KEY = String.raw`((coalesce(name, '') || E'\x1f' || coalesce(phone, '') || E'\x1f' || coalesce(company, '')) COLLATE "C")`;

/** An index on the array could find a tag's leads, but not in order. */
@Entity('lead_tags')
export class LeadTag {
  @PrimaryColumn('integer') @OF_SEQUENCE tenant_id!: number;
  @KeyColumn({ primary: true }) tag!: string;
  @TimeColumn({ primary: true }) lead_created_at!: Date;
  @KeyColumn({ primary: true }) lead_id!: string;
}
