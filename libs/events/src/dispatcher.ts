import { Logger } from '@nestjs/common';
import { pruneRegularly, repeat, type Repeating } from '@ropeline/database';
import type { DataSource } from 'typeorm';
import { type Message, type Result, SEND_TIMEOUT_SECONDS, type Sender } from './sender';
import type { Webhook } from './webhook.entity';

const POLL_INTERVAL_MS = 250;
const DELIVERIES_AT_ONCE = 20;
const MAX_ENDPOINTS_AT_ONCE = 500;
const LEASE_SECONDS = SEND_TIMEOUT_SECONDS + 5;
const LOG_DAYS = 7;

/** Seconds after each failed attempt: a little over a day in all. */
const BACK_OFF = [5, 30, 120, 600, 1_800, 3_600, 7_200, 14_400, 28_800, 32_400];
const GONE = 410;

type Endpoint = Pick<Webhook, 'id' | 'url' | 'secret'>;

/**
 * Delivers the outbox, at least once. Each endpoint has a loop of its own, so a slow one delays no other. A delivery is claimed
 * by moving its next attempt past the timeout: if this process dies, that time comes and any process takes it again.
 */
export class Dispatcher {
  private readonly working = new Map<string, Promise<void>>();
  private readonly jobs: Repeating[];
  private isStopping = false;

  constructor(
    private readonly dataSource: DataSource,
    private readonly sender: Sender,
  ) {
    const outdated = `webhook_id IN (SELECT id FROM webhooks) AND created_at < now() - interval '${LOG_DAYS} days'
      AND (status <> 'pending' OR webhook_id IN (SELECT id FROM webhooks WHERE NOT enabled))`;
    this.jobs = [
      repeat('Webhooks', POLL_INTERVAL_MS, () => this.findWork()),
      pruneRegularly(dataSource, 'deliveries', outdated),
    ];
  }

  async stop(): Promise<void> {
    this.isStopping = true;
    await Promise.all(this.jobs.map((job) => job.stop()));
    await Promise.all(this.working.values());
  }

  private async findWork(): Promise<void> {
    const due = await this.dataSource.query<{ id: string }[]>(
      `SELECT id FROM webhooks, LATERAL (SELECT min(next_attempt_at) AS at FROM deliveries WHERE webhook_id = webhooks.id) next
       WHERE enabled AND at <= now() AND id <> ALL($1) ORDER BY at LIMIT $2`,
      [[...this.working.keys()], MAX_ENDPOINTS_AT_ONCE - this.working.size],
    );
    for (const { id } of due) {
      const loop = this.drain(id).catch((error: Error) =>
        new Logger('Webhooks').warn(`Will try again: ${error.message}`),
      );
      this.working.set(
        id,
        loop.finally(() => this.working.delete(id)),
      );
    }
  }

  private async drain(webhookId: string): Promise<void> {
    while (!this.isStopping) {
      const claimed = await this.claim(webhookId);
      if (claimed.length === 0) return;
      const results = await Promise.all(
        claimed.map(async (each) => ({ id: each.id, ...(await this.sender.send(each.url, each.secret, each)) })),
      );
      await this.record(webhookId, results);
      // A failing endpoint waits for the next poll, so its backlog cannot keep the process busy.
      if (results.every(({ error }) => error)) return;
    }
  }

  private async claim(webhookId: string): Promise<(Endpoint & Message)[]> {
    return this.dataSource.query(
      `WITH claimed AS (
         UPDATE deliveries SET next_attempt_at = now() + interval '${LEASE_SECONDS} seconds' FROM webhooks
         WHERE webhooks.id = $1 AND enabled AND deliveries.id = ANY(ARRAY(
           SELECT id FROM deliveries WHERE webhook_id = $1 AND next_attempt_at <= now()
           ORDER BY next_attempt_at, id LIMIT ${DELIVERIES_AT_ONCE} FOR UPDATE SKIP LOCKED))
         RETURNING deliveries.id, event_id, payload, url, secret)
       SELECT * FROM claimed ORDER BY id`,
      [webhookId],
    );
  }

  private async record(webhookId: string, results: (Result & { id: string })[]): Promise<void> {
    const isOver = `(result.error IS NULL OR attempts >= ${BACK_OFF.length})`;
    await this.dataSource.query(
      `UPDATE deliveries SET
         attempts = attempts + 1, last_attempt_at = now(), response_status = result.response_status, error = result.error,
         status = CASE WHEN result.error IS NULL THEN 'succeeded' WHEN ${isOver} THEN 'failed' ELSE 'pending' END,
         next_attempt_at = CASE WHEN NOT ${isOver} THEN now() + make_interval(secs => ($2::int[])[attempts + 1] * (1 + random() / 10)) END,
         payload = CASE WHEN NOT (is_forgotten AND ${isOver}) THEN payload END
       FROM json_to_recordset($1) result (id text, response_status integer, error text)
       WHERE deliveries.id = result.id AND status = 'pending'`,
      [JSON.stringify(results), BACK_OFF],
    );

    if (results.some(({ error }) => !error)) {
      await this.dataSource.query(
        'UPDATE webhooks SET failing_since = NULL WHERE id = $1 AND failing_since IS NOT NULL',
        [webhookId],
      );
      return;
    }
    const isGone = results.some(({ response_status }) => response_status === GONE);
    const reason = isGone
      ? 'The endpoint answered 410 Gone.'
      : `Every delivery has failed for a day. The last: ${results[0]!.error}`;
    await this.dataSource.query(
      `UPDATE webhooks SET failing_since = coalesce(failing_since, now()),
         (enabled, disabled_reason) = (
           SELECT NOT gives_up, CASE WHEN gives_up THEN $3 END
           FROM (SELECT $2 OR coalesce(failing_since < now() - interval '1 day', false) AS gives_up) verdict)
       WHERE id = $1 AND enabled`,
      [webhookId, isGone, reason],
    );
  }
}
