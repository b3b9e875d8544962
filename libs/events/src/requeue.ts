import { enqueue, enqueueSql, type JobType } from '@ropeline/jobs';
import type { EntityManager } from 'typeorm';
import { z } from 'zod';
import { DELIVERY_JOB } from './delivery-job';

const DELIVERIES_AT_ONCE = 1_000;

/** A webhook, and the last of its pending deliveries that has been given a job. */
const backlogSchema = z.object({ webhookId: z.string(), after: z.tuple([z.string(), z.string()]) });
type Backlog = z.infer<typeof backlogSchema>;

/** Carries on with a backlog that is too long for one statement. */
export const REQUEUE_JOB: JobType<Backlog> = {
  name: 'webhooks.requeue',
  payload: backlogSchema,
  timeoutSeconds: 30,
  retrySeconds: DELIVERY_JOB.retrySeconds,
};

/** Gives a job to each delivery that the SQL selects, as `due`. */
function requeueSql(deliveries: string): string {
  const jobs = `SELECT id, $1::int, webhook_id, '{}'::json, least(attempts, ${DELIVERY_JOB.retrySeconds.length}), next_attempt_at FROM due`;
  return `WITH due AS (SELECT id, webhook_id, attempts, next_attempt_at FROM deliveries ${deliveries}), queued AS (${enqueueSql(DELIVERY_JOB, jobs)})`;
}

export async function requeueDelivery(manager: EntityManager, tenantId: number, id: string): Promise<void> {
  await manager.query(`${requeueSql('WHERE id = $2')} SELECT`, [tenantId, id]);
}

/** Gives a job to each of a webhook's pending deliveries: the first at once, and the rest by a job of its own. */
export async function requeueBacklog(
  manager: EntityManager,
  tenantId: number,
  webhookId: string,
  after: Backlog['after'] = ['-infinity', ''],
): Promise<void> {
  const next = `WHERE webhook_id = $2 AND next_attempt_at IS NOT NULL AND (next_attempt_at, id) > ($3::text::timestamptz, $4)
    ORDER BY next_attempt_at, id LIMIT ${DELIVERIES_AT_ONCE}`;
  const [last] = await manager.query<{ time: string; id: string }[]>(
    `${requeueSql(next)} SELECT next_attempt_at::text AS time, id FROM due ORDER BY next_attempt_at, id OFFSET ${DELIVERIES_AT_ONCE - 1}`,
    [tenantId, webhookId, ...after],
  );
  if (last) await enqueue(manager, REQUEUE_JOB, { tenantId, payload: { webhookId, after: [last.time, last.id] } });
}
