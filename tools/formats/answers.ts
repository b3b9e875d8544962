import type { Lead, Waitlist, Webhook, Workspace } from '@ropeline/sdk';
import { type ApiClient, dataOf } from '@ropeline/testing';
import type { Release } from './release';

const DELIVERY_TIMES = ['created_at', 'last_attempt_at', 'next_attempt_at'];

/** The columns by which rows expire or fall due, in the release that is being recorded. The test moves them to its own day. */
export const EXPIRING = {
  alerts: ['created_at'],
  api_keys: ['expires_at'],
  deliveries: DELIVERY_TIMES,
  idempotency_records: ['expires_at'],
  lead_deletions: ['deleted_at'],
  sign_ins: ['expires_at'],
  usage: ['bucket'],
  visitors: ['first_day', 'last_day'],
};

interface Answer {
  secret: string;
  path: string;
  /** The fields that show an expiring column. */
  expiring: string[];
  /** Of a list, every page's. */
  data: unknown;
}

/** Reads from one caller, and notes each answer. */
class Reader {
  constructor(
    private readonly api: ApiClient,
    private readonly answers: Answer[],
  ) {}

  async one(path: string, expiring: string[] = []): Promise<void> {
    this.answers.unshift({ secret: this.api.secret!, path, expiring, data: await dataOf(this.api.get(path)) });
  }

  async all<Item>(path: string, expiring: string[] = []): Promise<Item[]> {
    const data = await this.api.all(path);
    this.answers.unshift({ secret: this.api.secret!, path, expiring, data });
    return data as Item[];
  }
}

/**
 * Reading data counts as usage, and reading usage is a use of a key. So those are read later, and the answers are given last
 * first: in that order, no question changes the answer to a later one.
 */
export async function recordAnswers(release: Release, operator: string, keys: string[]): Promise<Answer[]> {
  const answers: Answer[] = [];
  const reader = (secret: string) => new Reader(release.api(secret), answers);
  for (const key of keys) await readData(reader(key));

  await release.restart();
  const range = `from=${release.started.toISOString()}&to=${new Date().toISOString()}`;
  const usage = (read: Reader, path: string, query: string) =>
    read.one(`${path}?${range}&${query}`, ['from', 'to', 'time']);
  for (const read of keys.map(reader)) {
    await read.all('/v1/alerts', ['created_at']);
    for (const query of ['minute&group_by=endpoint', 'hour&group_by=status', 'day&group_by=key'])
      await usage(read, '/v1/usage', `interval=${query}`);
  }

  await release.restart();
  const admin = reader(operator);
  await usage(admin, '/v1/admin/usage', 'interval=day');
  await admin.all('/v1/admin/alerts', ['created_at']);
  for (const { id } of await admin.all<Workspace>('/v1/admin/workspaces'))
    await admin.all(`/v1/admin/workspaces/${id}/keys`, ['expires_at']);
  return answers;
}

async function readData(read: Reader): Promise<void> {
  for (const { id } of await read.all<Lead>('/v1/leads')) await read.all(`/v1/leads/${id}/activity`);
  for (const rest of ['/changes', '?tag=expo', '?search=example', '?status=qualified'])
    await read.all(`/v1/leads${rest}`);
  await read.one('/v1/leads/stats');

  for (const { key } of await read.all<Waitlist>('/v1/waitlists')) {
    await read.all(`/v1/waitlist/${key}/subscribers?sort_by=position`);
    await read.all(`/v1/waitlist/${key}/subscribers?search=referrer`);
    await read.one(`/v1/waitlist/${key}/stats`);
  }

  for (const webhook of await read.all<Partial<Webhook>>('/v1/webhooks')) {
    // One that is still retrying moves on as soon as a server starts.
    if (webhook.enabled && webhook.failing_since) delete webhook.failing_since;
    else await read.all(`/v1/webhooks/${webhook.id}/deliveries`, DELIVERY_TIMES);
  }
}

/** A cursor, by default the one after the list's third row, and the ids on the page that it leads to. */
export async function recordCursor(api: ApiClient, path: string, given?: string) {
  const page = async (query: object) =>
    (await api.get(path).query(query).expect(200)).body as {
      data: { id: string }[];
      pagination: { next_cursor: string };
    };
  const cursor = given ?? (await page({ limit: 3 })).pagination.next_cursor;
  return { path, cursor, ids: (await page({ cursor, limit: 20 })).data.map(({ id }) => id) };
}
