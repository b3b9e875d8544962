import type { Migration } from '@ropeline/database';
import type { QueryRunner } from 'typeorm';

export class Mails1799070000001 implements Migration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE mails (
        id text COLLATE "C" PRIMARY KEY,
        tenant_id integer REFERENCES tenants ON DELETE CASCADE,
        kind text NOT NULL,
        audience text NOT NULL,
        topic text,
        email text COLLATE "C" NOT NULL,
        inbox text COLLATE "C" NOT NULL,
        subject text NOT NULL,
        letter json,
        state text NOT NULL,
        error text,
        counted_on date,
        created_at timestamptz(3) NOT NULL,
        expires_at timestamptz(3) NOT NULL,
        sent_at timestamptz(3)
      );
      CREATE INDEX mails_by_tenant ON mails (tenant_id, created_at, id);
      CREATE INDEX mails_by_email ON mails (email);

      CREATE TABLE suppressions (
        email text COLLATE "C" NOT NULL,
        tenant_id integer NOT NULL REFERENCES tenants ON DELETE CASCADE,
        inbox text COLLATE "C" NOT NULL,
        reason text NOT NULL,
        created_at timestamptz(3) NOT NULL,
        PRIMARY KEY (email, tenant_id)
      );
      CREATE INDEX suppressions_by_tenant ON suppressions (tenant_id, created_at, email);
      CREATE INDEX suppressions_by_inbox ON suppressions (inbox, tenant_id);

      CREATE TABLE inbox_counts (
        day date NOT NULL,
        hash text COLLATE "C" NOT NULL,
        mails integer NOT NULL,
        PRIMARY KEY (day, hash)
      );`);
  }
}
