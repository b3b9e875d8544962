import type { Tables } from '@ropeline/database';
import type { CounterSnapshot } from '@ropeline/throttler';
import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';
import { MIGRATIONS } from '../migrations';
import { SavedCount } from './saved-count.entity';

@Entity('counter_journal')
export class JournalPage {
  @PrimaryGeneratedColumn({ type: 'bigint' }) id!: string;
  @Column('json') counters!: CounterSnapshot;
}

export const PLATFORM_TABLES: Tables = {
  owner: 'platform',
  entities: [JournalPage, SavedCount],
  migrations: MIGRATIONS,
};
