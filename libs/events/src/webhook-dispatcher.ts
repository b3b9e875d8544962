import { Injectable } from '@nestjs/common';
import { Scheduler, transaction } from '@ropeline/database';
import { type Job, JobWorker, Postponed, RetryLater } from '@ropeline/jobs';
import { DataSource } from 'typeorm';
import { DELIVERY_JOB } from './delivery-job';
import { DeliveryLog, type Due, type Sent } from './delivery-log';
import { REQUEUE_JOB, requeueBacklog } from './requeue';
import { sendRound } from './send-round';
import { type Result, Sender } from './sender';
import { Delivery, IS_PENDING, StoredEvent } from './webhook.entities';

const LOG_DAYS = 7;
/** As long as a job may wait. */
const PENDING_DAYS = 30;
const GONE = 410;
const ERASED: Result = { response_status: null, error: 'Its payload was erased with the person that it was about.' };

type Outcome = Pick<Sent, 'id' | 'error' | 'retry_in' | 'pause'>;

function putOff(due: Due[], seconds: number): Outcome[] {
  return due.map(({ id }) => ({ id, error: null, retry_in: seconds, pause: seconds }));
}

/** Sends deliveries, logs how each went, and turns off a webhook that keeps failing. */
@Injectable()
export class WebhookDispatcher {
  private readonly log: DeliveryLog;

  constructor(
    private readonly dataSource: DataSource,
    private readonly sender: Sender,
    worker: JobWorker,
    scheduler: Scheduler,
  ) {
    this.log = new DeliveryLog(dataSource);
    worker.handleTogether(DELIVERY_JOB, (jobs) => {
      const sending = this.sendAll(jobs);
      return jobs.map(async (job) => {
        const sent = (await sending).find(({ id }) => id === job.id);
        if (sent?.pause !== undefined) throw new Postponed(sent.retry_in!);
        if (sent?.error && sent.retry_in !== null) throw new RetryLater(sent.error);
      });
    });

    worker.handle(REQUEUE_JOB, ({ tenantId, payload: { webhookId, after } }) =>
      transaction(dataSource, (manager) => requeueBacklog(manager, tenantId, webhookId, after)),
    );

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
  private async sendAll(jobs: Job<object>[]): Promise<Outcome[]> {
    const due = await this.log.findDue(jobs.map(({ id }) => id));
    if (due.length === 0) return [];
    const { webhook_id, url, pause } = due[0]!;
    if (pause) return putOff(due, pause);

    const { sent, unsent } = await sendRound(due, (each) => this.send(each, jobs));
    await this.pauseIfAsked(webhook_id, url, sent);
    await this.log.record(jobs[0]!.tenantId, sent);
    if (sent.every(({ error }) => error)) await this.judgeFailures(webhook_id, sent);
    return [...sent, ...putOff(unsent, 0)];
  }

  private async send({ id, webhook_id, event_id, url, secrets, payload }: Due, jobs: Job<object>[]): Promise<Sent> {
    if (payload === null) return { id, webhook_id, event_id, retry_in: null, ...ERASED };
    const retry_in = jobs.find((job) => job.id === id)!.retryInSeconds;
    const result = await this.sender.send(url, secrets, { event_id, payload });
    // It stays due, so that only the webhook's pause holds it back, and it goes as soon as that is lifted.
    return { id, webhook_id, event_id, retry_in: result.pause ? 0 : retry_in, ...result };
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

  private async judgeFailures(id: string, results: Result[]): Promise<void> {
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
