import { prepared, type Statement } from '@ropeline/database';
import type { Job } from '@ropeline/jobs';
import type { DataSource } from 'typeorm';
import type { Allowance } from '../mail';
import type { MailState } from '../mail.entities';
import type { Message } from './relay';

export const TODAY = `(now() AT TIME ZONE 'UTC')::date`;

export interface DueMail extends Message {
  obstacle: 'expired' | 'suppressed' | 'suspended' | 'limited' | 'capped' | null;
  /** Whether it has yet to count against its workspace's plan. */
  is_chargeable: boolean;
}

/** A bounce is of one spelling. Any other suppression is of the whole inbox. */
const IS_SUPPRESSED = `EXISTS (SELECT FROM suppressions
  WHERE inbox = mails.inbox AND tenant_id = mails.tenant_id AND (reason <> 'bounce' OR email = mails.email))`;
const IS_SUSPENDED = `(SELECT suspended OR deleted_at IS NOT NULL FROM tenants JOIN workspaces ON workspaces.id = workspace_id
  WHERE tenants.id = mails.tenant_id)`;

/** The counts' row locks make it exact across processes. They are taken in order, so that two rounds cannot deadlock. */
const ADMIT = prepared(`
  WITH found AS MATERIALIZED (
    SELECT mail.*, per_day FROM json_to_recordset($1) given (id text, allowance text, per_day int), LATERAL (
      SELECT id, email, subject, letter, counted_on IS NOT DISTINCT FROM ${TODAY} AS is_counted,
        audience = 'contact' AND NOT is_charged AS is_chargeable,
        encode(substr(sha256(convert_to(allowance || ' ' || inbox, 'UTF8')), 1, 15), 'base64') AS hash,
        CASE WHEN expires_at < now() THEN 'expired' WHEN audience <> 'contact' THEN NULL
          WHEN ${IS_SUPPRESSED} THEN 'suppressed' WHEN ${IS_SUSPENDED} THEN 'suspended' END AS obstacle
      FROM mails WHERE id = given.id AND state = 'queued' LIMIT 1) mail),
  wanted AS (
    SELECT id, hash, per_day, row_number() OVER (PARTITION BY hash ORDER BY id DESC) - 1 AS behind
    FROM found WHERE obstacle IS NULL AND NOT is_counted),
  counted AS (
    INSERT INTO inbox_counts (day, hash, mails) SELECT ${TODAY}, hash, count(*) FROM wanted GROUP BY hash ORDER BY hash
    ON CONFLICT (day, hash) DO UPDATE SET mails = inbox_counts.mails + excluded.mails RETURNING hash, mails),
  allowed AS (
    UPDATE mails SET counted_on = ${TODAY}
    WHERE id = ANY(ARRAY(SELECT id FROM wanted JOIN counted USING (hash) WHERE counted.mails - behind <= per_day)) RETURNING id)
  SELECT id, email, subject, letter, is_chargeable,
    coalesce(obstacle, CASE WHEN NOT is_counted AND id NOT IN (SELECT id FROM allowed) THEN 'limited' END) AS obstacle
  FROM found`);

/** The jobs' mails that are still queued. Each that nothing else holds back takes a place in its inbox's allowance. */
export async function admit(dataSource: DataSource, jobs: Job<Allowance>[]): Promise<Map<string, DueMail>> {
  const given = jobs.map(({ id, payload }) => ({ id, allowance: payload.name, per_day: payload.perDay }));
  const due = await dataSource.query<DueMail[]>(ADMIT, [JSON.stringify(given)]);
  return new Map(due.map((mail) => [mail.id, mail]));
}

export interface Outcome {
  id: string;
  /** `queued` notes why it is still waiting. */
  state: MailState;
  error?: string;
  is_bounce?: boolean;
}

/** One that was cancelled while it was leaving has been sent all the same. */
const RECORD = prepared(`
  WITH given AS (SELECT * FROM json_to_recordset($1) given (id text, state text, error text, is_bounce boolean)),
  dropped AS (
    DELETE FROM mails USING given WHERE mails.id = given.id AND tenant_id + 0 IS NULL AND given.state <> 'queued'),
  noted AS (
    UPDATE mails SET state = given.state, error = given.error, sent_at = CASE given.state WHEN 'sent' THEN now() END,
      letter = CASE given.state WHEN 'queued' THEN letter END
    FROM given WHERE mails.id = given.id AND (tenant_id + 0 IS NOT NULL OR given.state = 'queued')
      AND (mails.state = 'queued' OR given.state = 'sent')
    RETURNING tenant_id, email, inbox, audience, is_bounce)
  INSERT INTO suppressions (tenant_id, email, inbox, reason, created_at)
  SELECT tenant_id, email, inbox, 'bounce', now() FROM noted WHERE is_bounce AND audience = 'contact' ON CONFLICT DO NOTHING`);

export function recordStatement(outcomes: Outcome[]): Statement {
  return { sql: RECORD, parameters: [JSON.stringify(outcomes)] };
}
