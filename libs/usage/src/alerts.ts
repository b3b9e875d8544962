import { Injectable } from '@nestjs/common';
import { BulkWrite, newId, runAll, Scheduler, transaction } from '@ropeline/database';
import { publishStatements } from '@ropeline/events';
import { enqueue } from '@ropeline/jobs';
import { describePeriod, type Usage } from '@ropeline/throttler';
import { DataSource, type EntityManager } from 'typeorm';
import { ALERT_EVENTS } from './alert-events';
import { ALERT_MAIL_JOB, type AlertMail } from './alert-mail-job';
import { findUnusualKeys } from './unusual-traffic';
import { Alert, AlertSilence } from './usage.entities';

const NEAR = 0.8;
const LEAST_SILENCE_SECONDS = 600;
const UNUSUAL_SILENCE_SECONDS = 3_600;
const [HOUR_SECONDS, DAY_SECONDS] = [3_600, 86_400];
const KEPT_DAYS = 90;
const WRITE_INTERVAL_MS = 1_000;
const UNUSUAL_INTERVAL_MS = 30_000;
/** How soon a process asks again about an alert that it has raised. The database decides whether it is news. */
const ASK_AGAIN_MS = 60_000;

interface Candidate extends Omit<Alert, 'id' | 'created_at'> {
  /** In seconds. */
  silence: number;
  mail: Omit<AlertMail, 'alert_id'> | undefined;
}

/** Silences each topic, and gives those that were not silent already. */
export async function silence(manager: EntityManager, topics: { topic: string; silence: number }[]): Promise<string[]> {
  const news = await manager.query<{ topic: string }[]>(
    `INSERT INTO alert_silences (topic, until)
     SELECT topic, now() + make_interval(secs => silence) FROM json_to_recordset($1) given (topic text, silence int) ORDER BY topic
     ON CONFLICT (topic) DO UPDATE SET until = excluded.until WHERE alert_silences.until <= now() RETURNING topic`,
    [JSON.stringify(topics)],
  );
  return news.map(({ topic }) => topic);
}

/** Raises each alert once, however many processes see its cause. */
@Injectable()
export class Alerts {
  private readonly pending = new Map<string, Candidate>();
  private readonly asked = new Set<string>();
  private askedSince = performance.now();

  constructor(
    private readonly dataSource: DataSource,
    scheduler: Scheduler,
  ) {
    scheduler.flushEvery('Alerts', WRITE_INTERVAL_MS, () => this.write());
    scheduler.every('Unusual traffic', UNUSUAL_INTERVAL_MS, () => this.checkForUnusualTraffic());
    scheduler.prune(Alert, `created_at < now() - interval '${KEPT_DAYS} days'`);
    scheduler.prune(AlertSilence, 'until < now()');
  }

  /** Looks at one policy's state after a request. It does no I/O. */
  watch(tenantId: number, keyId: string, { policy, used, window, resetIn }: Usage): void {
    const { name, limit, scope, algorithm } = policy;
    // A client that paces itself fills its concurrent slots as a matter of course.
    if (used < limit * NEAR || limit === 0 || algorithm === 'concurrent') return;
    const type = used >= limit ? 'usage.limit_exceeded' : 'usage.approaching_limit';
    // With the limit in it, reaching one that has been raised is news.
    const cause = `${tenantId} ${name} ${limit} ${type}`;
    const topic = `${keyId} ${cause}`;
    if (this.asked.has(topic)) return;
    const message = `The ${scope} has used ${used >= limit ? 'all' : `${NEAR * 100}%`} of its ${limit} requests ${describePeriod(policy)} under the ${name} policy.`;
    this.raise(topic, {
      tenant_id: tenantId,
      type,
      key_id: keyId,
      policy: name,
      message,
      silence: Math.max(policy.window === 'month' ? resetIn : window, LEAST_SILENCE_SECONDS),
      // A warning about a short window is out of date before anyone reads it.
      mail: used >= limit || window >= HOUR_SECONDS ? { topic: cause, is_quota: window >= DAY_SECONDS } : undefined,
    });
  }

  private async checkForUnusualTraffic(): Promise<void> {
    for (const { tenant_id, key_id, requests } of await findUnusualKeys(this.dataSource.manager)) {
      const message = `The key made ${requests} requests in ten minutes, over twice as many as in its busiest hour before.`;
      this.raise(`${tenant_id} ${key_id}`, {
        tenant_id,
        type: 'usage.unusual',
        key_id,
        policy: null,
        message,
        silence: UNUSUAL_SILENCE_SECONDS,
        mail: { topic: `${tenant_id} unusual`, is_quota: false },
      });
    }
  }

  private raise(topic: string, alert: Candidate): void {
    this.asked.add(topic);
    this.pending.set(topic, alert);
  }

  private async write(): Promise<void> {
    if (performance.now() - this.askedSince > ASK_AGAIN_MS) {
      this.asked.clear();
      this.askedSince = performance.now();
    }
    const candidates = Array.from(this.pending, ([topic, alert]) => ({ topic, ...alert }));
    if (candidates.length === 0) return;

    await transaction(this.dataSource, async (manager) => {
      const tenants = await manager.query<{ id: number; environment: string }[]>(
        'SELECT id, environment FROM tenants WHERE id = ANY($1::int[])',
        [candidates.map(({ tenant_id }) => tenant_id)],
      );
      const environments = new Map(tenants.map(({ id, environment }) => [id, environment]));
      const news = await silence(
        manager,
        candidates.filter(({ tenant_id }) => environments.has(tenant_id)),
      );
      const alerts = news.map((topic) => ({
        ...this.pending.get(topic)!,
        id: newId('alert'),
        created_at: new Date(),
      }));
      const events = alerts.map((alert) => ALERT_EVENTS.create(alert.type, alert.tenant_id, alert));
      await runAll(manager, [
        ...new BulkWrite(manager).insert(Alert, alerts).toStatements(),
        ...publishStatements(events),
      ]);
      for (const { id: alert_id, tenant_id: tenantId, mail } of alerts) {
        if (mail && environments.get(tenantId) === 'production')
          await enqueue(manager, ALERT_MAIL_JOB, { tenantId, payload: { alert_id, ...mail } });
      }
    });
    for (const { topic } of candidates) this.pending.delete(topic);
  }
}
