import type { Migration } from '@ropeline/database';
import type { QueryRunner } from 'typeorm';

export class CounterJournal1798899426932 implements Migration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(
      `CREATE TABLE "counter_journal" ("id" BIGSERIAL NOT NULL, "counters" json NOT NULL, CONSTRAINT "counter_journal_pkey" PRIMARY KEY ("id"))`,
    );
    await runner.query(
      `WITH saved AS (DELETE FROM settings WHERE name = 'saved_counters' RETURNING value)
       INSERT INTO counter_journal (counters) SELECT value FROM saved`,
    );
  }
}
