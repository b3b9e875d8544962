import { setTimeout as sleep } from 'node:timers/promises';
import type { Ropeline } from '@ropeline/sdk';
import { eventually, type Mailpit, type Receiver } from '@ropeline/testing';
import type { Span, Traffic } from './traffic';

export const LIMIT = { limit: 20, window: 1 };

/** Two processes, each with a round of 20 mails under way. */
const MAILS_IN_FLIGHT = 40;

export interface Evidence {
  traffic: Traffic;
  client: Ropeline;
  waitlist: string;
  receiver: Receiver;
  mailpit: Mailpit;
  /** How many were brought. */
  faults: number;
  /** When the counters were lost or not shared. */
  counterFaults: Span[];
}

/** Each promise, and whether it was kept. */
export async function audit({
  traffic,
  client,
  waitlist,
  receiver,
  mailpit,
  faults,
  counterFaults,
}: Evidence): Promise<Record<string, boolean>> {
  const leads = await all(client.leads.list({ limit: 100 }));
  const line = await all(client.subscribers.list(waitlist, { sort_by: 'position', limit: 100 }));
  const referrals = line.reduce((sum, { referral_count }) => sum + referral_count, 0);
  const checked = clearOf(counterFaults, traffic.admitted);

  const delivered = await eventually(() => {
    const announced = new Set(receiver.events.map(({ data }) => data.id));
    if (![...leads, ...line].every(({ id }) => announced.has(id))) throw new Error('Not yet');
    return true;
  }, 60_000).catch(() => false);

  // A mail that was in flight at a crash waits for its lease to end. The audit reports a wait in vain.
  await eventually(async () => {
    await sleep(500);
    if ((await client.mails.status()).queued > 0) throw new Error('Not yet');
  }, 90_000).catch(() => undefined);
  const mails = await mailpit.list();
  const distinct = [...new Map(mails.map((mail) => [mail.MessageID, mail])).values()];
  const welcomed = distinct.flatMap(({ Subject, To }) =>
    Subject.startsWith('You are on the list') ? To[0]!.Address : [],
  );
  const repeats = mails.length - distinct.length;

  return {
    [`Each of ${traffic.leads.length} acknowledged leads is there once`]: sameItems(
      traffic.leads,
      leads.map(({ name }) => name),
    ),
    [`Each of ${traffic.signUps.length} acknowledged sign-ups is there once`]: sameItems(
      traffic.signUps,
      line.map(({ email }) => email),
    ),
    [`Each of ${traffic.views} acknowledged views is counted once`]:
      (await client.waitlists.stats(waitlist)).views === traffic.views,
    [`Each of ${referrals} referrals is credited once`]:
      referrals === line.filter(({ referred_by }) => referred_by).length,
    'Positions are 1 to N': line.every(({ position }, index) => position === index + 1),
    'Every event was delivered': delivered,
    'Each sign-up got one welcome, under one Message-ID': sameItems(traffic.signUps, welcomed),
    [`Only mails in flight were repeated: ${repeats} of ${distinct.length}`]: repeats <= faults * MAILS_IN_FLIGHT,
    [`No window free of counter faults held more than the limit, among ${checked.length} admitted`]:
      checked.length > LIMIT.limit && busiestWindow(checked) <= LIMIT.limit,
    [`No reply was unexpected ${[...new Set(traffic.surprises)].join('; ')}`]: traffic.surprises.length === 0,
  };
}

/** The requests that overlap none of the faults. */
export function clearOf(faults: Span[], requests: Span[]): Span[] {
  return requests.filter(([start, end]) => !faults.some(([from, to]) => end >= from && start <= to));
}

/** Counts only requests that began and ended within one window's length, since those were certainly decided in it. */
function busiestWindow(spans: Span[]): number {
  return Math.max(
    ...spans.map(([from]) => spans.filter(([start, end]) => start >= from && end < from + LIMIT.window * 1000).length),
  );
}

function sameItems(one: unknown[], other: unknown[]): boolean {
  return one.length > 0 && one.toSorted().join() === other.toSorted().join();
}

async function all<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const found: Item[] = [];
  for await (const item of items) found.push(item);
  return found;
}
