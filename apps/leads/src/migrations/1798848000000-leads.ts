import type { Migration } from '@ropeline/database';
import type { QueryRunner } from 'typeorm';

export class Leads1798848000000 implements Migration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(String.raw`
      CREATE EXTENSION IF NOT EXISTS pg_trgm;

      -- A tenant's writers take turns on its row here, and number their changes from it.
      CREATE TABLE lead_books (
        tenant_id integer PRIMARY KEY REFERENCES tenants ON DELETE CASCADE,
        last_change bigint NOT NULL
      ) WITH (fillfactor = 50);

      CREATE TABLE leads (
        id text COLLATE "C" PRIMARY KEY,
        tenant_id integer NOT NULL REFERENCES lead_books ON DELETE CASCADE,
        change bigint NOT NULL,
        name text,
        email text COLLATE "C",
        phone text,
        company text,
        source text COLLATE "C",
        status text COLLATE "C" NOT NULL,
        tags text[] NOT NULL,
        metadata jsonb NOT NULL,
        external_id text COLLATE "C",
        created_at timestamptz(3) NOT NULL,
        updated_at timestamptz(3) NOT NULL,
        -- Checked when a statement ends, so that one batch can pass a value from lead to lead.
        UNIQUE (email, tenant_id) DEFERRABLE,
        UNIQUE (external_id, tenant_id) DEFERRABLE
      );
      CREATE INDEX leads_by_creation ON leads (tenant_id, created_at, id);
      CREATE INDEX leads_by_update ON leads (tenant_id, updated_at, id);
      CREATE INDEX leads_by_name ON leads (tenant_id, (coalesce(lower(name), U&'\+10FFFF') COLLATE "C"), id);
      CREATE INDEX leads_by_status ON leads (tenant_id, status, created_at, id);
      CREATE INDEX leads_by_source ON leads (tenant_id, source, created_at, id) WHERE source IS NOT NULL;
      CREATE INDEX leads_by_change ON leads (tenant_id, change);
      CREATE INDEX leads_by_likeness ON leads
        (((coalesce(name, '') || E'\x1f' || coalesce(phone, '') || E'\x1f' || coalesce(company, '')) COLLATE "C"));
      CREATE INDEX leads_by_text ON leads USING gin
        ((coalesce(name, '') || E'\x1f' || coalesce(email, '') || E'\x1f' || coalesce(company, '') COLLATE "default") gin_trgm_ops)
        WITH (gin_pending_list_limit = 512);

      -- An index on the array could find a tag's leads, but not in order.
      CREATE TABLE lead_tags (
        tenant_id integer NOT NULL REFERENCES lead_books ON DELETE CASCADE,
        tag text COLLATE "C" NOT NULL,
        lead_created_at timestamptz(3) NOT NULL,
        lead_id text COLLATE "C" NOT NULL,
        PRIMARY KEY (tenant_id, tag, lead_created_at, lead_id)
      );

      CREATE TABLE lead_counts (
        tenant_id integer NOT NULL REFERENCES lead_books ON DELETE CASCADE,
        status text COLLATE "C" NOT NULL,
        source text COLLATE "C" NOT NULL,
        leads integer NOT NULL,
        PRIMARY KEY (tenant_id, status, source)
      ) WITH (fillfactor = 50);

      CREATE TABLE lead_deletions (
        tenant_id integer NOT NULL REFERENCES lead_books ON DELETE CASCADE,
        change bigint NOT NULL,
        id text COLLATE "C" NOT NULL,
        deleted_at timestamptz(3) NOT NULL,
        PRIMARY KEY (tenant_id, change)
      );
      CREATE INDEX lead_deletions_by_age ON lead_deletions (deleted_at);

      CREATE TABLE lead_activity (
        id text COLLATE "C" NOT NULL,
        lead_id text COLLATE "C" NOT NULL REFERENCES leads ON DELETE CASCADE,
        type text NOT NULL,
        text text,
        from_status text,
        to_status text,
        created_at timestamptz(3) NOT NULL,
        PRIMARY KEY (lead_id, created_at, id)
      );`);
  }
}
