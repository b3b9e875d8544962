import { KeyColumn, TimeColumn } from '@ropeline/database';
import { Entity, ForeignKey } from 'typeorm';

/** Keeps owners from being told the same thing again too soon. */
@Entity('sent_cap_warnings')
export class SentCapWarning {
  @KeyColumn({ primary: true }) @ForeignKey('workspaces', { onDelete: 'CASCADE' }) workspace_id!: string;
  @KeyColumn({ primary: true }) topic!: string;
  @TimeColumn() silent_until!: Date;
}
