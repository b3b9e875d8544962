import { backfill, type Migration } from '@ropeline/database';
import { mailboxOf, normalizeEmail } from '@ropeline/fields';
import type { QueryRunner } from 'typeorm';

/** Gives an address with control characters or wide letters the mailbox that it delivers to. It commits as it goes. */
export class Mailboxes1799083000002 implements Migration {
  readonly transaction = false;

  async up(runner: QueryRunner): Promise<void> {
    await backfill<{ id: string; email: string }>(runner, {
      select: `SELECT id, email FROM subscribers WHERE email ~ '[^ -~]|xn--'`,
      change: ({ id, email }) => ({ id, mailbox: mailboxOf(normalizeEmail(email)) }),
      update: `UPDATE subscribers SET mailbox = given.mailbox FROM json_to_recordset($1) given (id text, mailbox text)
        WHERE subscribers.id = given.id AND subscribers.mailbox <> given.mailbox`,
    });
  }
}
