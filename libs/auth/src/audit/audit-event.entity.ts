import { KeyColumn, TimeColumn } from '@ropeline/database';
import { Column, Entity, ForeignKey, Index } from 'typeorm';
import type { Environment } from '../principal';
import { Workspace } from '../workspaces/workspace.entities';
import type { Actor } from './actor';

/** A trigger refuses every update. */
@Entity('audit_events')
@Index('audit_events_by_workspace', ['workspace_id', 'created_at', 'id'])
@Index('audit_events_by_age', ['created_at', 'id'])
export class AuditEvent {
  @KeyColumn({ primary: true }) id!: string;
  /** Null for a change to the whole server, and for a workspace's deletion, which outlives its trail. */
  @KeyColumn({ nullable: true }) @ForeignKey(() => Workspace, { onDelete: 'CASCADE' }) workspace_id!: string | null;
  /** Where the actor was working. */
  @Column('text') environment!: Environment;
  @Column('text') action!: string;
  @Column('jsonb') actor!: Actor;
  @Column('jsonb') target!: { type: string; id: string | null; name: string | null };
  @Column('jsonb') details!: object;
  @Column('text', { nullable: true }) request_id!: string | null;
  @TimeColumn() created_at!: Date;
}
