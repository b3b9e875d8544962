import { KeyColumn, TenantColumn, TimeColumn } from '@ropeline/database';
import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

export const RESOURCES = ['leads', 'subscribers'] as const;
export type Resource = (typeof RESOURCES)[number];

export const IMPORT_STATES = ['running', 'completed', 'interrupted'] as const;

/** Holds nothing of the file's text. */
@Entity('imports')
@Index('imports_by_creation', ['tenant_id', 'created_at', 'id'])
@Index('imports_with_rows', ['tenant_id'], { where: 'kept_bytes > 0' })
@Index('imports_by_age', ['created_at'])
export class Import {
  @KeyColumn({ primary: true }) id!: string;
  @TenantColumn() tenant_id!: number;
  @KeyColumn() resource!: Resource;
  @Column('text', { nullable: true }) waitlist!: string | null;
  @Column('text') state!: (typeof IMPORT_STATES)[number];
  @Column('integer') total_rows!: number;
  @Column('integer') rows!: number;
  @Column('integer') created!: number;
  @Column('integer') updated!: number;
  @Column('integer') unchanged!: number;
  @Column('integer') failed!: number;
  @Column('integer') failed_rows_kept!: number;
  /** What its rows in `import_rows` take up. */
  @Column('integer') kept_bytes!: number;
  @TimeColumn() created_at!: Date;
  @TimeColumn() updated_at!: Date;
}

/** A row that failed, or the header above such rows. All that is stored of a file's text is here. */
@Entity('import_rows')
@Index('import_rows_by_age', ['created_at'])
export class ImportRow {
  @TenantColumn({ primary: true }) tenant_id!: number;
  /** No foreign key, so that an import's rows can be deleted a few at a time. */
  @KeyColumn({ primary: true }) import_id!: string;
  /** 0 for the header. */
  @PrimaryColumn('integer') row_number!: number;
  /** Whom it is about, if it says. */
  @KeyColumn({ nullable: true }) email!: string | null;
  /** A JSON array. It is text, because a cell may have failed for a character that `jsonb` refuses. */
  @Column('text') cells!: string;
  @Column('text') reason!: string;
  /** Its import's. */
  @TimeColumn() created_at!: Date;
}
