import type { Statement } from '@ropeline/database';
import type { EntityManager } from 'typeorm';

/** One person, among one kind of record. */
export interface EventsAbout {
  tenantId: number;
  email: string;
  /** Of their records that are still there. */
  subjects: string[];
  /** Starts every subject of this kind. Null skips the search of all their payloads for the address. */
  subjectPrefix: string | null;
}

/**
 * The events of their records, any that has their address, and those with no address of a deleted record that had theirs.
 *
 * @param fields Of a payload's data, where their address may stand.
 */
const isAbout = (...fields: string[]) => `id = ANY(ARRAY(
  WITH naming AS (
    SELECT id, subject FROM events WHERE $4::text IS NOT NULL AND tenant_id = $1 AND starts_with(subject, $4)
      AND CASE WHEN strpos(payload, $2) > 0 THEN $2 IN (${fields.map((field) => `payload::json #>> '{data,${field}}'`).join(', ')}) END)
  SELECT id FROM naming
  UNION ALL
  SELECT id FROM events WHERE subject = ANY($3::text[]) AND NOT is_forgotten AND tenant_id + 0 = $1
  UNION ALL
  SELECT id FROM events WHERE is_forgotten AND tenant_id + 0 = $1 AND CASE
    WHEN subject = ANY($3::text[]) THEN true
    WHEN subject = ANY(ARRAY(SELECT subject FROM naming)) THEN payload::json #>> '{data,email}' IS NULL END))`;

const parametersOf = ({ tenantId, email, subjects, subjectPrefix }: EventsAbout) => [
  tenantId,
  email,
  subjects,
  subjectPrefix,
];

/** The stored payloads, newest first. */
export async function findEvents(
  manager: EntityManager,
  about: EventsAbout,
  limit: number,
): Promise<Record<string, unknown>[]> {
  const sql = `SELECT payload::json FROM events WHERE ${isAbout('email')} ORDER BY id DESC LIMIT ${limit}`;
  const rows = await manager.query<{ payload: Record<string, unknown> }[]>(sql, parametersOf(about));
  return rows.map(({ payload }) => payload);
}

/**
 * Erases the payloads, delivered or not. Only the news of a deletion is still sent, so that receivers delete their copies too.
 * That includes the news of their referral, which an export leaves out, since it is mostly about the referrer.
 *
 * @param blanks Take the place of the personal fields in that news.
 */
export function eraseEventsStatement(about: EventsAbout, blanks: object): Statement {
  const sql = `
    WITH found AS (SELECT id, payload::jsonb, payload::json ->> 'type' LIKE '%.deleted' AS is_deletion FROM events
      WHERE ${isAbout('email', 'referred_email')}),
    erased AS (DELETE FROM events WHERE id IN (SELECT id FROM found WHERE NOT is_deletion))
    UPDATE events SET payload = jsonb_set(found.payload, '{data}', $5::text::jsonb || (
      SELECT jsonb_object_agg(key, CASE WHEN strpos(lower(value #>> '{}'), $2) > 0 THEN 'null' ELSE value END)
      FROM jsonb_each(found.payload -> 'data') WHERE NOT $5::text::jsonb ? key))::text
    FROM found WHERE events.id = found.id AND is_deletion`;
  return { sql, parameters: [...parametersOf(about), JSON.stringify(blanks)] };
}
