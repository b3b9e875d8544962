import { Injectable } from '@nestjs/common';
import { Scheduler } from '@ropeline/database';
import { DataSource } from 'typeorm';
import { FailedRequest } from './usage.entities';

const KEPT_DAYS = 7;
const WRITE_INTERVAL_MS = 500;
/** In each such stretch, a process keeps so many of one failure, and so many of one caller's. */
const STRETCH_MS = 600_000;
const [MOST_ALIKE, MOST_OF_A_CALLER] = [10, 300];
const MOST_OF_A_TENANT = 10_000;
/** These bound the memory, while the database is away or very many callers fail. */
const [MOST_WAITING, MOST_COUNTED] = [5_000, 20_000];
const MAX_MESSAGE_LENGTH = 500;

/** A message may quote a path or a value. Addresses are left out, and anything longer than an id, which may be a secret. */
const PRIVATE = /[^\s/"“”<>]*(?:@|%40)[^\s/"“”<>]*|[\w-]{40,}/g;

export interface Failure extends Omit<FailedRequest, 'created_at'> {
  /** Of a key that was refused. If it was revoked or has expired, its workspace is told. */
  secret_hash: string | null;
}

const SAVE = `
  INSERT INTO failed_requests (request_id, tenant_id, key_id, member_id, method, route, status, code, message, created_at)
  SELECT request_id, (SELECT id FROM tenants WHERE id = coalesce(given.tenant_id, ended.tenant_id)), coalesce(key_id, ended.id),
    member_id, method, route, status, code, message, created_at
  FROM json_to_recordset($1) given (request_id text, tenant_id int, key_id text, member_id text, secret_hash text,
      method text, route text, status int, code text, message text, created_at timestamptz)
    LEFT JOIN LATERAL (SELECT k.id, t.id AS tenant_id FROM api_keys k JOIN tenants t USING (workspace_id, environment)
      WHERE k.secret_hash = given.secret_hash) ended ON true
  ON CONFLICT DO NOTHING RETURNING tenant_id`;

const TRIM = `
  DELETE FROM failed_requests WHERE request_id = ANY(ARRAY(
    SELECT oldest.request_id FROM unnest($1::int[]) tenant, LATERAL (
      SELECT request_id FROM failed_requests WHERE tenant_id = tenant
      ORDER BY created_at DESC, request_id DESC OFFSET ${MOST_OF_A_TENANT}) oldest))`;

/** Keeps failed requests for a week, so that their ids can be looked up. Past its first few, a flood costs two look-ups in a map. */
@Injectable()
export class FailedRequests {
  private readonly callers = new Map<string, { kept: number; alike: Map<string, number> }>();
  private counted = 0;
  private waiting: (Failure & { created_at: Date })[] = [];
  private writing = Promise.resolve();

  constructor(
    private readonly dataSource: DataSource,
    scheduler: Scheduler,
  ) {
    scheduler.flushEvery('Failed requests', WRITE_INTERVAL_MS, () => this.save());
    scheduler.every('Counting failed requests', STRETCH_MS, () => Promise.resolve(this.startCounting()));
    scheduler.prune(FailedRequest, `created_at < now() - interval '${KEPT_DAYS} days'`);
  }

  /** It does no I/O. */
  note(failure: Failure): void {
    const who = failure.key_id ?? failure.member_id ?? failure.secret_hash ?? '';
    const caller = this.callers.get(who) ?? { kept: 0, alike: new Map<string, number>() };
    const message = failure.message.slice(0, MAX_MESSAGE_LENGTH);
    const likeness = `${failure.method} ${failure.route} ${message}`;
    const alike = caller.alike.get(likeness) ?? 0;
    if (alike >= MOST_ALIKE || caller.kept >= MOST_OF_A_CALLER || this.waiting.length >= MOST_WAITING) return;

    caller.kept += 1;
    caller.alike.set(likeness, alike + 1);
    this.callers.set(who, caller);
    if (++this.counted > MOST_COUNTED) this.startCounting();
    const storable = message.replace(PRIVATE, '…').replaceAll('\0', '').toWellFormed();
    this.waiting.push({ ...failure, message: storable, created_at: new Date() });
  }

  /** Writes what has been noted, after any write that is under way. */
  save(): Promise<void> {
    const write = () => this.write();
    return (this.writing = this.writing.then(write, write));
  }

  private startCounting(): void {
    this.callers.clear();
    this.counted = 0;
  }

  private async write(): Promise<void> {
    const { length } = this.waiting;
    if (length === 0) return;
    const saved = await this.dataSource.query<{ tenant_id: number | null }[]>(SAVE, [JSON.stringify(this.waiting)]);
    this.waiting = this.waiting.slice(length);
    await this.dataSource.query(TRIM, [[...new Set(saved.flatMap(({ tenant_id }) => tenant_id ?? []))]]);
  }
}
