import type { Migration } from '@ropeline/database';
import type { QueryRunner } from 'typeorm';

const INDEXES = {
  subscribers_by_referrer: '(referred_by, waitlist_id) WHERE referred_by IS NOT NULL',
  subscribers_unconfirmed: `(joined_at) WHERE status = 'pending' OR left_as = 'pending'`,
};

export class OptInIndexes1799070000003 implements Migration {
  readonly transaction = false;

  async up(runner: QueryRunner): Promise<void> {
    for (const [name, definition] of Object.entries(INDEXES)) {
      // A build that was cut short leaves an invalid index.
      await runner.query(`DROP INDEX CONCURRENTLY IF EXISTS ${name}`);
      await runner.query(`CREATE INDEX CONCURRENTLY ${name} ON subscribers ${definition}`);
    }
  }
}
