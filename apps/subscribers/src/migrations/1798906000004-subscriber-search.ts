import { backfill, type Migration } from '@ropeline/database';
import { normalizeEmail, searchTextOf } from '@ropeline/fields';
import type { QueryRunner } from 'typeorm';
import { mailboxOf } from '../writing/referrals';

/** It commits as it goes, and carries on where it was cut short. */
export class SubscriberSearch1798906000004 implements Migration {
  readonly transaction = false;

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP INDEX IF EXISTS subscribers_by_text;
      ALTER TABLE subscribers ADD IF NOT EXISTS search_text text COLLATE "C"`);

    // Where one address is on a waitlist in two spellings, only one can take the normal spelling.
    await backfill<{ id: string; email: string }>(runner, {
      select: `SELECT id, email FROM subscribers WHERE email ~ '[^ -~]|xn--'`,
      change: ({ id, email }) => ({ id, email: normalizeEmail(email), mailbox: mailboxOf(normalizeEmail(email)) }),
      update: `UPDATE subscribers SET email = free.email, mailbox = free.mailbox FROM (
          SELECT DISTINCT ON (waitlist_id, given.email) id, given.email, given.mailbox
          FROM json_to_recordset($1) given (id text, email text, mailbox text) JOIN subscribers own USING (id)
          WHERE NOT EXISTS (SELECT FROM subscribers WHERE email = given.email AND waitlist_id = own.waitlist_id)
          ORDER BY waitlist_id, given.email, id
        ) free WHERE subscribers.id = free.id`,
    });

    await backfill<{ id: string; email: string }>(runner, {
      select: 'SELECT id, name, email, phone FROM subscribers WHERE search_text IS NULL',
      change: (subscriber) => ({ id: subscriber.id, text: searchTextOf(subscriber) }),
      update: `UPDATE subscribers SET search_text = text FROM json_to_recordset($1) given (id text, text text) WHERE subscribers.id = given.id`,
    });

    await runner.query(`
      ALTER TABLE subscribers ALTER search_text SET NOT NULL;
      CREATE INDEX IF NOT EXISTS subscribers_by_search ON subscribers USING gin (search_text gin_trgm_ops) WITH (gin_pending_list_limit = 512);
      ANALYZE subscribers`);
  }
}
