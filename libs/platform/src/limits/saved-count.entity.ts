import { KeyColumn, TimeColumn } from '@ropeline/database';
import { Column, Entity, ForeignKey } from 'typeorm';

/** So many hits, and the Unix second by which they are free. */
export type Bucket = [hits: number, freeAt: number];

/** A copy of one of the limiter's long counts. */
@Entity('saved_counts')
export class SavedCount {
  @KeyColumn({ primary: true }) @ForeignKey('workspaces', { onDelete: 'CASCADE' }) workspace_id!: string;
  /** The policy, and whose count it is within the workspace. */
  @KeyColumn({ primary: true }) name!: string;
  /** Random. A copy that is made anew after a reset has another. */
  @Column('text') generation!: string;
  /** Oldest first. */
  @Column('json') buckets!: Bucket[];
  @TimeColumn() expires_at!: Date;
}
