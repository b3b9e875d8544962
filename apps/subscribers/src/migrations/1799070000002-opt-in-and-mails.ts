import type { Migration } from '@ropeline/database';
import type { QueryRunner } from 'typeorm';

export class OptInAndMails1799070000002 implements Migration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE waitlists
        ADD double_opt_in boolean NOT NULL DEFAULT false, ADD closed boolean NOT NULL DEFAULT false,
        ADD mails jsonb NOT NULL DEFAULT '{}', ADD reply_to text, ADD description text, ADD logo_url text,
        ADD accent_color text, ADD privacy_url text, ADD invitation_url text;
      ALTER TABLE subscribers
        ADD left_as text, ADD referrer_points integer, ADD is_imported boolean NOT NULL DEFAULT false,
        ADD confirmed_at timestamptz(3), ADD link_requested_at timestamptz(3)`);
  }
}
