import { newId } from '@ropeline/database';
import type { EntityManager } from 'typeorm';
import { type JobType, NO_TENANT } from './job';

/** A worker holds many jobs in memory. Anything larger belongs in a table, with its id in the payload. */
const MAX_PAYLOAD_BYTES = 16 * 1024;

export interface NewJob<Payload> {
  tenantId: number;
  payload: Payload;
  /** Slow jobs hold up only those of the same tenant, type and queue. Name one for each destination, not for each job. */
  queue?: string;
  /** Default: at once. */
  runAt?: Date;
}

/** Call it in the transaction of the write that causes the job, so that both commit or neither does. */
export async function enqueue<Payload>(
  manager: EntityManager,
  type: JobType<Payload>,
  { tenantId, payload, queue = '', runAt }: NewJob<NoInfer<Payload>>,
): Promise<void> {
  const json = JSON.stringify(payload);
  if (Buffer.byteLength(json) > MAX_PAYLOAD_BYTES) throw new RangeError(`A ${type.name} job's payload is over 16 KB.`);
  // As the handler will get it, so that a payload which JSON cannot carry fails now.
  type.payload.parse(JSON.parse(json));
  const select = `SELECT $1, nullif($2::int, ${NO_TENANT}), $3, $4::json, 0, coalesce($5::timestamptz, now())`;
  await manager.query(enqueueSql(type, select), [newId('job'), tenantId, queue, json, runAt ?? null]);
}

/**
 * SQL that queues many jobs. Each replaces any job with its id, even one that is running, which then runs again.
 *
 * @param select Gives each job's id, tenant id or null, queue, payload, attempts so far and time to run.
 */
export function enqueueSql({ name }: { name: string }, select: string): string {
  return `INSERT INTO jobs (id, tenant_id, queue, payload, attempts, run_at, type) SELECT *, '${name}' FROM (${select}) job
    ON CONFLICT (id) DO UPDATE SET payload = excluded.payload, attempts = excluded.attempts, run_at = excluded.run_at, failed_at = NULL`;
}
