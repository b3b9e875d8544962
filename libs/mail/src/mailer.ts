import { Inject, Injectable } from '@nestjs/common';
import { newId, prepared, runAll, type Statement } from '@ropeline/database';
import { mailboxOf } from '@ropeline/fields';
import { enqueueSql } from '@ropeline/jobs';
import { CONFIG, type Config } from '@ropeline/platform';
import type { EntityManager } from 'typeorm';
import { oneLine } from './letters/render';
import type { NewMail } from './mail';
import { SEND_JOB } from './sending/send-job';

const DEFAULT_EXPIRY_SECONDS = 3 * 86_400;

const QUEUE = prepared(`
  WITH given AS MATERIALIZED (
    SELECT *, coalesce((SELECT environment = 'sandbox' FROM tenants WHERE tenants.id = tenant_id), false) AS is_sandbox
    FROM json_to_recordset($1) mail (id text, tenant_id int, kind text, audience text, topic text, email text, inbox text,
      subject text, letter json, priority text, allowance json, expires_in float)),
  stored AS (
    INSERT INTO mails (id, tenant_id, kind, audience, topic, email, inbox, subject, letter, state, created_at, expires_at)
    SELECT id, tenant_id, kind, audience, topic, email, inbox, subject, letter,
      CASE WHEN is_sandbox THEN 'sandbox' ELSE 'queued' END, now(), now() + make_interval(secs => expires_in)
    FROM given WHERE is_sandbox OR $2::int = 1)
  ${enqueueSql(SEND_JOB, 'SELECT id, tenant_id, priority, allowance, 0, now() FROM given WHERE NOT is_sandbox AND $2::int = 1')}`);

/** The way to send mail. The sandbox's is kept and never sent. Without `SMTP_URL`, any other is dropped. */
@Injectable()
export class Mailer {
  constructor(@Inject(CONFIG) private readonly config: Config) {}

  get isConfigured(): boolean {
    return this.config.SMTP_URL !== undefined;
  }

  /** Call it in the transaction of the write that causes the mails, so that both commit or neither does. */
  queue(manager: EntityManager, ...mails: NewMail[]): Promise<void> {
    return runAll(manager, this.queueStatements(mails));
  }

  queueStatements(mails: readonly NewMail[]): Statement[] {
    if (mails.length === 0) return [];
    const rows = mails.map(({ kind, tenantId, to, subject, letter, topic }) => ({
      id: newId('mail'),
      tenant_id: tenantId,
      kind: kind.name,
      audience: kind.audience,
      topic,
      email: to,
      inbox: mailboxOf(to),
      subject: oneLine(subject),
      letter,
      priority: kind.priority,
      allowance: kind.allowance,
      expires_in: kind.expiresInSeconds ?? DEFAULT_EXPIRY_SECONDS,
    }));
    return [{ sql: QUEUE, parameters: [JSON.stringify(rows), Number(this.isConfigured)] }];
  }
}
