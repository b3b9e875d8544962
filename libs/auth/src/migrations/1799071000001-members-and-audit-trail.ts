import type { Migration } from '@ropeline/database';
import type { QueryRunner } from 'typeorm';

export class MembersAndAuditTrail1799071000001 implements Migration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE workspaces
        ADD external_id text COLLATE "C",
        ADD metadata jsonb NOT NULL DEFAULT '{}',
        ADD search_text text COLLATE "C" NOT NULL DEFAULT '',
        ADD founder text COLLATE "C";
      ALTER TABLE api_keys ADD created_by jsonb;

      CREATE TABLE members (
        id text COLLATE "C" PRIMARY KEY,
        workspace_id text COLLATE "C" NOT NULL REFERENCES workspaces ON DELETE CASCADE,
        email text COLLATE "C" NOT NULL,
        role text NOT NULL,
        invited_by jsonb NOT NULL,
        last_seen_at timestamptz(3),
        created_at timestamptz(3) NOT NULL,
        updated_at timestamptz(3) NOT NULL,
        UNIQUE (email, workspace_id)
      );
      CREATE INDEX members_by_workspace ON members (workspace_id, created_at, id);

      ALTER TABLE sign_ins
        ALTER secret_hash DROP NOT NULL,
        ADD email text COLLATE "C",
        ADD member_id text COLLATE "C" REFERENCES members ON DELETE CASCADE,
        ADD is_mailed boolean NOT NULL DEFAULT false,
        ADD user_agent text,
        ADD address text,
        ADD created_at timestamptz(3) NOT NULL DEFAULT now();
      CREATE INDEX sign_ins_by_email ON sign_ins (email) WHERE email IS NOT NULL;
      CREATE INDEX sign_ins_by_member ON sign_ins (member_id) WHERE member_id IS NOT NULL;

      CREATE TABLE sign_in_codes (
        challenge_hash text COLLATE "C" PRIMARY KEY,
        link_hash text COLLATE "C" NOT NULL REFERENCES sign_ins ON DELETE CASCADE,
        code_hash text COLLATE "C" NOT NULL,
        tries integer NOT NULL
      );
      CREATE INDEX sign_in_codes_by_link ON sign_in_codes (link_hash);

      CREATE TABLE audit_events (
        id text COLLATE "C" PRIMARY KEY,
        workspace_id text COLLATE "C" REFERENCES workspaces ON DELETE CASCADE,
        environment text NOT NULL,
        action text NOT NULL,
        actor jsonb NOT NULL,
        target jsonb NOT NULL,
        details jsonb NOT NULL,
        request_id text,
        created_at timestamptz(3) NOT NULL
      );
      CREATE INDEX audit_events_by_workspace ON audit_events (workspace_id, created_at, id);
      CREATE INDEX audit_events_by_age ON audit_events (created_at, id);

      CREATE FUNCTION refuse_audit_edit() RETURNS trigger LANGUAGE plpgsql
        AS $$ BEGIN RAISE 'An audit event cannot be edited'; END $$;
      CREATE TRIGGER refuse_edit BEFORE UPDATE ON audit_events FOR EACH ROW EXECUTE FUNCTION refuse_audit_edit()`);
  }
}
