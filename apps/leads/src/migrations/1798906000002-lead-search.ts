import { backfill, type Migration } from '@ropeline/database';
import { normalizeEmail, searchTextOf } from '@ropeline/fields';
import type { QueryRunner } from 'typeorm';

/** It commits as it goes, and carries on where it was cut short. */
export class LeadSearch1798906000002 implements Migration {
  readonly transaction = false;

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP INDEX IF EXISTS leads_by_text;
      ALTER TABLE leads ADD IF NOT EXISTS search_text text COLLATE "C"`);

    // Where two leads have one address in two spellings, only one can take the normal spelling.
    await backfill<{ id: string; email: string }>(runner, {
      select: `SELECT id, email FROM leads WHERE email ~ '[^ -~]|xn--'`,
      change: ({ id, email }) => ({ id, email: normalizeEmail(email) }),
      update: `UPDATE leads SET email = free.email FROM (
          SELECT DISTINCT ON (tenant_id, given.email) id, given.email
          FROM json_to_recordset($1) given (id text, email text) JOIN leads own USING (id)
          WHERE NOT EXISTS (SELECT FROM leads WHERE email = given.email AND tenant_id + 0 = own.tenant_id)
          ORDER BY tenant_id, given.email, id
        ) free WHERE leads.id = free.id`,
    });

    await backfill<{ id: string; email: string | null }>(runner, {
      select: 'SELECT id, name, email, company, phone FROM leads WHERE search_text IS NULL',
      change: (lead) => ({ id: lead.id, text: searchTextOf(lead) }),
      update: `UPDATE leads SET search_text = text FROM json_to_recordset($1) given (id text, text text) WHERE leads.id = given.id`,
    });

    await runner.query(`
      ALTER TABLE leads ALTER search_text SET NOT NULL;
      CREATE INDEX IF NOT EXISTS leads_by_search ON leads USING gin (search_text gin_trgm_ops) WITH (gin_pending_list_limit = 512);
      ANALYZE leads`);
  }
}
