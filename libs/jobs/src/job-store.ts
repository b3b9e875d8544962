import { prepared, type Statement } from '@ropeline/database';
import { type DataSource, type EntityManager, IsNull } from 'typeorm';
import { NO_TENANT } from './job';
import { QueuedJob } from './queued-job.entity';

export interface Queue extends Pick<QueuedJob, 'type' | 'queue'> {
  tenant_id: number;
  workspace_id: string;
}

export type Claimed = Pick<QueuedJob, 'id' | 'payload' | 'attempts' | 'run_at'>;

export interface Attempted extends Pick<QueuedJob, 'id' | 'run_at' | 'error'> {
  /** Of a failure. Null gives the job up. */
  retry_in: number | null;
  is_postponed?: true;
}

const firstJob = (where: string) =>
  `SELECT tenant_id, type, queue, run_at FROM jobs WHERE ${where} ORDER BY 1, 2, 3, 4 LIMIT 1`;

/** Each queue's first job. It steps from queue to queue along the index, so that the length of a queue costs nothing. */
const QUEUES = `WITH RECURSIVE queues AS (
  (${firstJob('tenant_id IS NOT NULL')}) UNION ALL
  SELECT next.* FROM queues, LATERAL (${firstJob('(tenant_id, type, queue) > (queues.tenant_id, queues.type, queues.queue)')}) next)`;

/** The same for the jobs of no tenant, which no comparison of tenants finds. */
const COMMON_QUEUES = `common_queues AS (
  (${firstJob('tenant_id IS NULL')}) UNION ALL
  SELECT next.* FROM common_queues last, LATERAL (${firstJob('tenant_id IS NULL AND (type, queue) > (last.type, last.queue)')}) next)`;

/** How many of a tenant's jobs are waiting or running. */
export function countJobs(manager: EntityManager, { name }: { name: string }, tenantId: number): Promise<number> {
  return manager.countBy(QueuedJob, { tenant_id: tenantId, type: name, failed_at: IsNull() });
}

/** A condition for the jobs that were due before this time. */
export function dueBefore(time: string): string {
  return `(tenant_id, type, queue) IN (${QUEUES} SELECT tenant_id, type, queue FROM queues WHERE run_at < ${time}) AND run_at < ${time}`;
}

/** Oldest first. */
export function findDueQueues(dataSource: DataSource, types: string[]): Promise<Queue[]> {
  return dataSource.query(
    prepared(`${QUEUES}, ${COMMON_QUEUES}
     SELECT tenant_id, type, queue, workspace_id FROM (
       SELECT tenant_id, type, queue, run_at, workspace_id FROM queues JOIN tenants ON tenants.id = tenant_id
       UNION ALL SELECT ${NO_TENANT}, type, queue, run_at, '' FROM common_queues) every
     WHERE run_at <= now() AND type = ANY($1::text[]) ORDER BY run_at`),
    [types],
  );
}

export interface Claim extends Queue {
  lease_seconds: number;
  count: number;
}

/**
 * Takes the due jobs at the front of each queue, by moving their time to the end of a lease. If this process dies, that time
 * comes, and any process takes them again.
 */
export async function claim(dataSource: DataSource, claims: Claim[]): Promise<Claimed[][]> {
  const front = (ofTenant: string) => `ARRAY(
    SELECT id FROM jobs WHERE ${ofTenant} AND type = given.type AND queue = given.queue AND run_at <= now()
    ORDER BY tenant_id, type, queue, run_at, id LIMIT given.count FOR UPDATE SKIP LOCKED)`;
  const rows = await dataSource.query<(Claimed & { number: number })[]>(
    prepared(`WITH claimed AS (
       UPDATE jobs SET run_at = now() + make_interval(secs => lease_seconds), attempts = attempts + 1
       FROM json_to_recordset($1) given (number int, tenant_id int, type text, queue text, lease_seconds float, count int),
         unnest(CASE given.tenant_id WHEN ${NO_TENANT} THEN ${front('tenant_id IS NULL')}
           ELSE ${front('tenant_id = given.tenant_id')} END) due (id)
       WHERE jobs.id = due.id RETURNING number, jobs.id, payload, attempts, run_at)
     SELECT * FROM claimed ORDER BY id`),
    [JSON.stringify(claims.map((each, number) => ({ ...each, number })))],
  );
  const claimed = claims.map((): Claimed[] => []);
  for (const row of rows) claimed[row.number]!.push(row);
  return claimed;
}

/** A job whose time is no longer that of its lease has been taken over or queued anew, and is left alone. */
export function settleStatement(attempted: Attempted[]): Statement {
  // Through the primary key, since the index of queues has the time too.
  const isLeased = "jobs.id = attempt.id AND jobs.run_at - attempt.run_at = interval '0'";
  const sql = prepared(`WITH attempt AS (
         SELECT * FROM json_to_recordset($1) given (id text, run_at timestamptz, error text, retry_in float, is_postponed boolean)),
       done AS (DELETE FROM jobs USING attempt WHERE ${isLeased} AND attempt.error IS NULL)
     UPDATE jobs SET run_at = now() + make_interval(secs => retry_in), error = attempt.error,
       failed_at = CASE WHEN retry_in IS NULL THEN now() END, attempts = attempts - (is_postponed IS TRUE)::int
     FROM attempt WHERE ${isLeased} AND attempt.error IS NOT NULL`);
  return { sql, parameters: [JSON.stringify(attempted)] };
}
