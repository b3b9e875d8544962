import { Injectable } from '@nestjs/common';
import { prepared, Scheduler } from '@ropeline/database';
import { type Job, JobWorker, Postponed, RetryLater } from '@ropeline/jobs';
import { DataSource } from 'typeorm';
import { DELIVERY_JOB } from './delivery-job';
import { type Result, Sender } from './sender';
import { Delivery, IS_PENDING, PAYLOAD_OF_DELIVERY, StoredEvent } from './webhook.entities';

const LOG_DAYS = 7;
/** As long as a job may wait. */
const PENDING_DAYS = 30;
const GONE = 410;
const ERASED: Result = { response_status: null, error: 'Its payload was erased with the person that it was about.' };

interface Due {
  id: string;
  webhook_id: string;
  event_id: string;
  url: string;
  secrets: string[];
  /** Seconds left. */
  pause: number | null;
  payload: string | null;
}

type Sent = Result & { id: string; retry_in: number | null };

/** Sends deliveries, logs how each went, and turns off a webhook that keeps failing. */
@Injectable()
export class WebhookDispatcher {
  constructor(
    private readonly dataSource: DataSource,
    private readonly sender: Sender,
    worker: JobWorker,
    scheduler: Scheduler,
  ) {
    worker.handleTogether(DELIVERY_JOB, (jobs) => {
      const sending = this.sendAll(jobs);
      return jobs.map(async (job) => {
        const sent = (await sending).find(({ id }) => id === job.id);
        if (sent?.pause) throw new Postponed(sent.retry_in!);
        if (sent?.error && sent.retry_in !== null) throw new RetryLater(sent.error);
      });
    });

    const isOlderThan = (days: number) => `created_at < now() - interval '${days} days'`;
    scheduler.prune(
      Delivery,
      `webhook_id IN (SELECT id FROM webhooks) AND ${isOlderThan(LOG_DAYS)}
       AND (status <> 'pending' OR ${isOlderThan(PENDING_DAYS)} OR webhook_id IN (SELECT id FROM webhooks WHERE NOT enabled))`,
    );
    scheduler.prune(
      StoredEvent,
      `tenant_id IN (SELECT id FROM tenants) AND ${isOlderThan(LOG_DAYS)} AND NOT ${IS_PENDING}`,
    );
    scheduler.prune(StoredEvent, `is_forgotten AND NOT ${IS_PENDING}`);
  }

  /** The jobs are one webhook's. If it is off they end unsent, and turning it on queues them again. */
  private async sendAll(jobs: Job<object>[]): Promise<Pick<Sent, 'id' | 'error' | 'retry_in' | 'pause'>[]> {
    const due = await this.dataSource.query<Due[]>(
      prepared(`SELECT id, webhook_id, event_id, url, secrets, pause, ${PAYLOAD_OF_DELIVERY}
        FROM deliveries, LATERAL (
          SELECT url, CASE WHEN paused_until > now() THEN extract(epoch FROM paused_until - now())::float END AS pause,
            CASE WHEN previous_secret_expires_at > now() THEN ARRAY[secret, previous_secret] ELSE ARRAY[secret] END AS secrets
          FROM webhooks WHERE id = webhook_id AND enabled LIMIT 1) webhook
        WHERE id = ANY($1::text[]) AND status = 'pending' ORDER BY id`),
      [jobs.map(({ id }) => id)],
    );
    if (due.length === 0) return [];
    const { webhook_id, url, secrets, pause } = due[0]!;
    if (pause) return due.map(({ id }) => ({ id, error: null, retry_in: pause, pause }));

    const sent = await Promise.all(
      due.map(async ({ id, event_id, payload }): Promise<Sent> => {
        if (payload === null) return { id, retry_in: null, ...ERASED };
        const retry_in = jobs.find((job) => job.id === id)!.retryInSeconds;
        const result = await this.sender.send(url, secrets, { event_id, payload });
        // It stays due, so that only the webhook's pause holds it back, and it goes as soon as that is lifted.
        return { id, retry_in: result.pause ? 0 : retry_in, ...result };
      }),
    );
    await this.pauseIfAsked(webhook_id, url, sent);
    await this.log(sent);
    // Only after the log has committed: of two deliveries that end at once, the later then sees that none is pending.
    await this.dataSource.query(
      prepared(`DELETE FROM events WHERE id = ANY($1::text[]) AND is_forgotten AND NOT ${IS_PENDING}`),
      [due.map(({ event_id }) => event_id)],
    );
    await this.judgeWebhook(webhook_id, sent);
    return sent;
  }

  /** On the webhook's row, so that it holds in every process, and for events that are yet to come. */
  private async pauseIfAsked(id: string, url: string, results: Result[]): Promise<void> {
    const seconds = Math.max(...results.map(({ pause = 0 }) => pause));
    if (seconds === 0) return;
    await this.dataSource.query(
      'UPDATE webhooks SET paused_until = greatest(paused_until, now() + make_interval(secs => $3)) WHERE id = $1 AND url = $2',
      [id, url, seconds],
    );
  }

  private async log(sent: Sent[]): Promise<void> {
    await this.dataSource.query(
      prepared(`UPDATE deliveries SET
         attempts = attempts + (pause IS NULL)::int, last_attempt_at = now(),
         response_status = sent.response_status, error = sent.error,
         status = CASE WHEN sent.error IS NULL THEN 'succeeded' WHEN retry_in IS NULL THEN 'failed' ELSE 'pending' END,
         next_attempt_at = CASE WHEN sent.error IS NOT NULL THEN now() + make_interval(secs => retry_in) END
       FROM json_to_recordset($1) sent (id text, response_status integer, error text, retry_in float, pause float)
       WHERE deliveries.id = sent.id AND status = 'pending'`),
      [JSON.stringify(sent)],
    );
  }

  private async judgeWebhook(id: string, results: Result[]): Promise<void> {
    if (results.some(({ error }) => !error)) {
      await this.dataSource.query(
        'UPDATE webhooks SET failing_since = NULL WHERE id = $1 AND failing_since IS NOT NULL',
        [id],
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
      [id, isGone, reason],
    );
  }
}
