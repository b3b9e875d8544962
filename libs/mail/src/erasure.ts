import { type InTurn, prepared, type Statement } from '@ropeline/database';
import type { EntityManager } from 'typeorm';
import type { z } from 'zod';
import { Mail, Suppression } from './mail.entities';
import { type ShownMail, showMail, suppressionSchema } from './records/mail.schemas';

/** One contact's mails on one topic. */
export interface Recipient {
  tenantId: number;
  email: string;
  topic: string;
}

const OF_RECIPIENTS = `id = ANY(ARRAY(
  SELECT found.id FROM unnest($1::int[], $2::text[], $3::text[]) given (tenant_id, email, topic), LATERAL (
    SELECT id FROM mails WHERE email = given.email AND tenant_id + 0 = given.tenant_id AND topic = given.topic OFFSET 0) found))`;

function forRecipients(sql: string, recipients: readonly Recipient[]): Statement[] {
  if (recipients.length === 0) return [];
  const parameters = [
    recipients.map(({ tenantId }) => tenantId),
    recipients.map(({ email }) => email),
    recipients.map(({ topic }) => topic),
  ];
  return [{ sql: prepared(sql), parameters }];
}

/** Stops those that have not left yet. */
export function cancelMailsStatements(recipients: readonly Recipient[]): Statement[] {
  return forRecipients(
    `UPDATE mails SET state = 'cancelled', letter = NULL, error = NULL WHERE ${OF_RECIPIENTS} AND state = 'queued'`,
    recipients,
  );
}

/** Deletes them, sent or not. */
export function forgetMailsStatements(recipients: readonly Recipient[]): Statement[] {
  return forRecipients(`DELETE FROM mails WHERE ${OF_RECIPIENTS}`, recipients);
}

/** Deletes all of a topic's mails, a few at a time. */
export async function forgetTopic(inTurn: InTurn, tenantId: number, topic: string): Promise<void> {
  const sql = `
    WITH lot AS (
      SELECT id, created_at FROM mails WHERE tenant_id = $1 AND (created_at, id) > ($3, $4) ORDER BY created_at, id LIMIT 1000),
    erased AS (DELETE FROM mails WHERE id = ANY(ARRAY(SELECT id FROM lot)) AND topic = $2)
    SELECT created_at, id FROM lot ORDER BY 1 DESC, 2 DESC LIMIT 1`;
  type Place = Pick<Mail, 'created_at' | 'id'>;
  for (let last: Place | undefined = { created_at: new Date(0), id: '' }; last;)
    [last] = await inTurn<Place[]>(sql, [tenantId, topic, last.created_at, last.id]);
}

/** What a tenant holds on mail to one contact, newest first. */
export async function findMails(
  manager: EntityManager,
  tenant_id: number,
  email: string,
  limit: number,
): Promise<{ mails: ShownMail[]; suppression: z.infer<typeof suppressionSchema> | null }> {
  const mails = await manager.find(Mail, {
    where: { tenant_id, email, audience: 'contact' },
    order: { id: 'DESC' },
    take: limit,
  });
  const suppression = await manager.findOneBy(Suppression, { tenant_id, email });
  return { mails: mails.map(showMail), suppression: suppression && suppressionSchema.parse(suppression) };
}

/** Erases what `findMails` finds. */
export function eraseMailsStatement(tenantId: number, email: string): Statement {
  return {
    sql: `WITH erased AS (DELETE FROM mails WHERE email = $2 AND tenant_id + 0 = $1 AND audience = 'contact')
      DELETE FROM suppressions WHERE email = $2 AND tenant_id = $1`,
    parameters: [tenantId, email],
  };
}
