import { KeyColumn } from '@ropeline/database';
import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import { OF_WAITLIST } from '../waitlists/waitlist.entity';

/** Counts a stretch of the line. The Ranking migration explains these, and has the functions that keep them. */
@Entity('rank_blocks')
@Index('rank_blocks_by_waitlist', ['waitlist_id'])
export class RankBlock {
  @PrimaryColumn('smallint') level!: number;
  @KeyColumn({ primary: true }) first_key!: string;
  @Column('integer') @OF_WAITLIST waitlist_id!: number;
  @Column('integer') members!: number;
}
