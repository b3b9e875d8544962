import { createHash } from 'node:crypto';
import { type Counter, type Reading, type Receipt, SECOND, type Ticket, tickOf } from '../counters/counter-store';
import type { RedisClient } from './connection';
import { SCRIPT } from './script';

const SCRIPT_SHA = createHash('sha1').update(SCRIPT).digest('hex');
const DAY = 86_400 * SECOND;

/** Where the reply's fields are, in bytes. */
const NOW_SIZE = 8;
const READING = { used: 0, resetAt: 8, admitted: 16, mayShrink: 20, size: 21 };

export interface Charge {
  ticket: Ticket<unknown>;
  requests: number;
}

export interface ChargeTimes {
  /** Redis does nothing if its clock is past this. */
  deadline: number;
  /** Stands in for Redis's clock. */
  now: number | undefined;
  askedAt: number;
}

export interface ChargeReply {
  now: number;
  /** Absent when the deadline had passed. */
  receipts?: Receipt[];
}

/** Runs the script once for all the charges, which must lie in one Cluster slot and have a counter each. */
export async function callCharge(
  client: RedisClient,
  charges: readonly Charge[],
  times: ChargeTimes,
): Promise<ChargeReply> {
  const keysAndInput = encode(charges, times);
  const keyCount = keysAndInput.length - 1;
  let reply;
  try {
    reply = await client.callBuffer('evalsha', [SCRIPT_SHA, keyCount, ...keysAndInput]);
  } catch (error) {
    // The one failure after which a second try cannot count twice: Redis did not have the script, so ran none of it.
    if (!(error instanceof Error && error.message.startsWith('NOSCRIPT'))) throw error;
    reply = await client.callBuffer('eval', [SCRIPT, keyCount, ...keysAndInput]);
  }
  return decode(reply as Buffer, charges, times.askedAt);
}

function encode(charges: readonly Charge[], { deadline, now }: ChargeTimes): string[] {
  const keys: string[] = [];
  const shapes: (readonly Counter[])[] = [];
  const runs: number[] = [];
  for (const { ticket, requests } of charges) {
    const { counters } = ticket;
    for (const { name } of counters) keys.push(name);
    // Callers on one plan have the same shape, which is then sent and parsed once.
    const shapeNumber = shapes.findIndex((shape) => sameShape(shape, counters)) + 1 || shapes.push(counters);
    const wanted = ticket.readOnly ? 0 : requests;
    const end = runs.length;
    if (end > 0 && runs[end - 3] === shapeNumber && runs[end - 2] === wanted) runs[end - 1]! += 1;
    else runs.push(shapeNumber, wanted, 1);
  }
  const rules = shapes.map((shape) => shape.map((counter) => ruleOf(counter, deadline)));
  keys.push(JSON.stringify([deadline, now ?? false, rules, runs]));
  return keys;
}

function ruleOf({ limit, cost, window, fixed, months, returnable, undo }: Counter, roughlyNow: number): unknown[] {
  const rule = [limit, cost, window, fixed ? 0 : tickOf(window)];
  if (!months && !returnable && !undo) return rule;

  // Redis's clock picks from two ends, so that this process's does not matter at the turn of a month.
  const monthEnd = months?.at(roughlyNow - DAY).end;
  const refund = undo !== 'all' && undo?.isShared ? undo : undefined;
  const extras = {
    returnable,
    forget: undo === 'all',
    refund: refund?.slots,
    chargedAt: refund?.chargedAt,
    monthEnds: monthEnd && [monthEnd, months?.at(monthEnd).end],
  };
  return [...rule, extras];
}

function sameShape(one: readonly Counter[], other: readonly Counter[]): boolean {
  return one.length === other.length && one.every((counter, index) => sameRule(counter, other[index]!));
}

function sameRule(a: Counter, b: Counter): boolean {
  return (
    a.limit === b.limit &&
    a.cost === b.cost &&
    a.window === b.window &&
    a.fixed === b.fixed &&
    a.months === b.months &&
    a.returnable === b.returnable &&
    a.undo === b.undo
  );
}

function decode(reply: Buffer, charges: readonly Charge[], askedAt: number): ChargeReply {
  const now = reply.readDoubleLE(0);
  if (reply.length === NOW_SIZE && charges.length > 0) return { now };

  let offset = NOW_SIZE;
  const receipts = charges.map(({ ticket }): Receipt => {
    const admitted = reply.readUInt32LE(offset + READING.admitted);
    const readings = ticket.counters.map((): Reading => {
      const at = offset;
      offset += READING.size;
      return {
        used: reply.readDoubleLE(at + READING.used),
        resetAt: reply.readDoubleLE(at + READING.resetAt),
        mayShrink: reply[at + READING.mayShrink] === 1,
      };
    });
    return { admitted, now, readings, askedAt };
  });
  return { now, receipts };
}
