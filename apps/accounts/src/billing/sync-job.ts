import { type CommitHook, type Statement } from '@ropeline/database';
import { enqueueSql, type JobType } from '@ropeline/jobs';
import { z } from 'zod';
import type { BillingAccount } from './billing-account.entity';
import { hasEnded } from './subscriptions';

const SOONEST_SECONDS = 5;
const LATEST_SECONDS = 6 * 3_600;
/** A Checkout stays open for a day. */
const VISIT_SECONDS = 2 * 86_400;
/** Stripe takes a moment to act on a time that has come. */
const SLACK_SECONDS = 2;

/** Each account has one, which puts itself off for as long as there is anything to follow. It outlives the workspace. */
export const SYNC_JOB: JobType<{ workspace_id: string }> = {
  name: 'billing.sync',
  payload: z.object({ workspace_id: z.string() }),
  timeoutSeconds: 90,
  retrySeconds: [5, 30, 300, ...Array<number>(24 * 30).fill(3_600)],
};

/** Makes the job of each account that meets the SQL condition run now, or once more if it is running. */
export function syncSoon(condition: string, ...parameters: string[]): Statement {
  const select = `SELECT 'billing_' || workspace_id, NULL::int, '', json_build_object('workspace_id', workspace_id), 0, now()
    FROM billing_accounts WHERE ${condition}`;
  return { sql: enqueueSql(SYNC_JOB, select), parameters };
}

/** For a write that deletes a workspace or may change its plan. */
export function syncAfter(workspaceId: string): CommitHook<unknown, string> {
  return { rowsFor: () => [workspaceId], statementsFor: (ids) => ids.map((id) => syncSoon('workspace_id = $1', id)) };
}

/**
 * When to look at Stripe again, in case its events are lost: at each time at which something is due, and often after that and
 * after a visit, then ever more seldom. Gives nothing once there is nothing to follow.
 */
export function secondsToNextSync(account: BillingAccount, now = Date.now()): number | undefined {
  const { status, visited_at, period_end, cancel_at, grace_ends_at } = account;
  const secondsTo = (time: Date) => (time.getTime() - now) / 1000;
  const isRunning = status !== null && !hasEnded({ status });
  if (!isRunning && -secondsTo(visited_at) > VISIT_SECONDS) return undefined;
  const waits = [visited_at, period_end, cancel_at, grace_ends_at]
    .flatMap((time) => (time ? secondsTo(time) : []))
    .map((seconds) => (seconds > 0 ? seconds + SLACK_SECONDS : Math.max(SOONEST_SECONDS, -seconds / 2)));
  return Math.min(LATEST_SECONDS, ...waits);
}
