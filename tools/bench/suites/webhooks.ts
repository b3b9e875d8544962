import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { Ropeline } from '@ropeline/sdk';
import { eventually, Receiver } from '@ropeline/testing';
import { printTable } from '../measure';
import { Stage } from '../stage';
import { compare, loadOn, type Side } from './api';

/** Longer than a server leaves a delivery waiting. */
const QUIET_MS = 1_000;
const BACKLOG_TIMEOUT_MS = 120_000;

export function allowing({ url }: Receiver): Record<string, string> {
  return { ROPELINE_WEBHOOK_ALLOW_HOSTS: new URL(url).host };
}

/** Two workspaces of one server, of which one has a webhook. */
export async function benchWebhooks(): Promise<void> {
  const receiver = await Receiver.start();
  const stage = await Stage.start('postgres', allowing(receiver));
  const { url } = stage.server;
  const sideOf = (key: string) => ({ url, setUp: `local accounts = {{ key = '${key}' }}`, isRopeline: true });
  const [ours, theirs] = [sideOf(stage.secret), sideOf((await stage.server.workspace()).secret!)];
  await new Ropeline({ apiKey: stage.secret, baseURL: url }).webhooks.create({
    url: receiver.url,
    events: ['lead.created'],
  });
  const { columns, medianOf } = await compare<'deliveries'>('With none', { ours, theirs }, async (side) =>
    side === ours
      ? createAndDeliver(side, 64, receiver)
      : { ...(await loadOn(side, 'Create a lead', 64)), deliveries: 0 },
  );
  printTable('Leads created a second at 64 connections, with one webhook', [
    { ...columns, 'Deliveries a second': medianOf(ours, 'deliveries') },
  ]);
  await stage.stop();
  receiver.stop();
}

/** Deliveries are timed from the first request to the last delivery. No backlog is left to slow the other side's round. */
export async function createAndDeliver(side: Side, connections: number, receiver: Receiver) {
  const started = performance.now();
  let lastAt = started;
  receiver.received.length = 0;
  receiver.answer = (response) => {
    lastAt = performance.now();
    response.end();
  };
  const result = await loadOn(side, 'Create a lead', connections);
  await eventually(
    () => assert(receiver.received.length >= result.requests, 'Deliveries are missing.'),
    BACKLOG_TIMEOUT_MS,
  );
  // wrk does not count the requests that were in flight when it stopped.
  while (performance.now() - lastAt < QUIET_MS) await sleep(50);
  return { ...result, deliveries: (receiver.received.length * 1000) / (lastAt - started) };
}
