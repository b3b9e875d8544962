import { Injectable, type OnApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import { BulkWrite, newId, pruneRegularly, repeat, type Repeating, runAll, write } from '@ropeline/database';
import { publishing } from '@ropeline/events';
import type { Usage } from '@ropeline/throttler';
import { DataSource } from 'typeorm';
import { findUnusualKeys } from './unusual-traffic';

export const ALERT_TYPES = ['usage.approaching_limit', 'usage.limit_exceeded', 'usage.unusual'] as const;

const NEAR = 0.8;
const LEAST_SILENCE_SECONDS = 600;
const UNUSUAL_SILENCE_SECONDS = 3_600;
const KEPT_DAYS = 90;
const WRITE_INTERVAL_MS = 1_000;
const UNUSUAL_INTERVAL_MS = 30_000;
/** How soon a process asks again about an alert that it has raised. The database decides whether it is news. */
const ASK_AGAIN_MS = 60_000;

interface Alert {
  tenant_id: number;
  type: (typeof ALERT_TYPES)[number];
  key_id: string;
  policy: string | null;
  message: string;
  silence: number;
}

/** Raises each alert once, however many processes see its cause. */
@Injectable()
export class Alerts implements OnModuleInit, OnApplicationShutdown {
  private readonly pending = new Map<string, Alert>();
  private readonly asked = new Set<string>();
  private askedSince = performance.now();
  private writer?: Repeating;
  private jobs: Repeating[] = [];

  constructor(private readonly dataSource: DataSource) {}

  onModuleInit(): void {
    this.writer = repeat('Alerts', WRITE_INTERVAL_MS, () => this.write());
    this.jobs = [
      repeat('Unusual traffic', UNUSUAL_INTERVAL_MS, () => this.checkForUnusualTraffic()),
      pruneRegularly(this.dataSource, 'alerts', `created_at < now() - interval '${KEPT_DAYS} days'`),
      pruneRegularly(this.dataSource, 'alert_silences', 'until < now()'),
    ];
  }

  async onApplicationShutdown(): Promise<void> {
    await Promise.all([this.writer?.finish(), ...this.jobs.map((job) => job.stop())]);
  }

  /** Looks at one policy's state after a request. It does no I/O. */
  watch(tenantId: number, keyId: string, { policy, used }: Usage): void {
    const { name, limit, window, scope } = policy;
    if (used < limit * NEAR || limit === 0) return;
    const type = used >= limit ? 'usage.limit_exceeded' : 'usage.approaching_limit';
    const topic = `${tenantId} ${keyId} ${name} ${type}`;
    if (this.asked.has(topic)) return;
    const message = `The ${scope} has used ${used >= limit ? 'all' : `${NEAR * 100}%`} of its ${limit} requests in ${window} s under the ${name} policy.`;
    this.raise(topic, {
      tenant_id: tenantId,
      type,
      key_id: keyId,
      policy: name,
      message,
      silence: Math.max(window, LEAST_SILENCE_SECONDS),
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
      });
    }
  }

  private raise(topic: string, alert: Alert): void {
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

    await write(this.dataSource, [], async (manager) => {
      const news = await manager.query<{ topic: string }[]>(
        `INSERT INTO alert_silences
         SELECT topic, now() + make_interval(secs => silence) FROM json_to_recordset($1) given (topic text, tenant_id int, silence int)
         WHERE tenant_id IN (SELECT id FROM tenants) ORDER BY topic
         ON CONFLICT (topic) DO UPDATE SET until = excluded.until WHERE alert_silences.until <= now() RETURNING topic`,
        [JSON.stringify(candidates)],
      );
      const alerts = news.map(({ topic }) => ({
        ...this.pending.get(topic)!,
        id: newId('alert'),
        created_at: new Date(),
      }));
      const events = alerts.map(({ tenant_id, silence: _silence, ...data }) => ({
        tenantId: tenant_id,
        type: data.type,
        data,
      }));
      await runAll(manager, [...new BulkWrite().insert('alerts', alerts).toStatements(), ...publishing(events)]);
    });
    for (const { topic } of candidates) this.pending.delete(topic);
  }
}
