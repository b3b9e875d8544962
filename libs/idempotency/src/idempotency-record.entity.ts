import { KeyColumn, type Tables, TenantColumn, TimeColumn } from '@ropeline/database';
import { Column, Entity, Index } from 'typeorm';
import { MIGRATIONS } from './migrations';

@Entity('idempotency_records')
@Index('idempotency_records_by_expiry', ['expires_at'])
@Index('idempotency_records_by_tenant', ['tenant_id'])
export class IdempotencyRecord {
  @KeyColumn({ primary: true }) id!: string;
  /** Null for the operator. */
  @TenantColumn({ nullable: true }) tenant_id!: number | null;
  @Column('text') fingerprint!: string;
  @Column('smallint') status!: number;
  /** Null once it is erased with a person who was in it. */
  @Column('text', { name: 'sealed_body', nullable: true }) encrypted_body!: string | null;
  /** Whom the reply names, by which it is erased. Null where that is not known. */
  @Column('integer', { array: true, nullable: true, select: false }) mentions?: number[] | null;
  /** Where the record holds the results of one part of a long write, and no reply: how many. */
  @Column('integer', { nullable: true }) part_size!: number | null;
  @TimeColumn() expires_at!: Date;
}

export const IDEMPOTENCY_TABLES: Tables = {
  owner: 'idempotency',
  entities: [IdempotencyRecord],
  migrations: MIGRATIONS,
};
