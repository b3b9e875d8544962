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
  const args = encode(charges, times);
  let reply;
  try {
    reply = await client.callBuffer('evalsha', args);
  } catch (error) {
    // The one failure after which a second try cannot count twice: Redis did not have the script, so ran none of it.
    if (!(error instanceof Error && error.message.startsWith('NOSCRIPT'))) throw error;
    reply = await client.callBuffer('eval', [SCRIPT, ...args.slice(1)]);
  }
  return decode(reply as Buffer, charges, times.askedAt);
}

/** The arguments of EVALSHA. This and `decode` run for every request, so their loops make no closures. */
function encode(charges: readonly Charge[], { deadline, now }: ChargeTimes): string[] {
  const args = [SCRIPT_SHA, 'the number of keys'];
  const shapes: (readonly Counter[])[] = [];
  const runs: number[] = [];
  for (const { ticket, requests } of charges) {
    const { counters } = ticket;
    for (const { name } of counters) args.push(name);
    const shapeNumber = numberOfShape(shapes, counters);
    const wanted = ticket.readOnly ? 0 : requests;
    const end = runs.length;
    if (end > 0 && runs[end - 3] === shapeNumber && runs[end - 2] === wanted) runs[end - 1]! += 1;
    else runs.push(shapeNumber, wanted, 1);
  }
  const rules = shapes.map((shape) => shape.map((counter) => ruleOf(counter, deadline)));
  args[1] = String(args.length - 2);
  args.push(JSON.stringify([deadline, now ?? false, rules, ...runs]));
  return args;
}

function ruleOf(
  { limit, cost, window, fixed, months, returnable, undo, age = 0 }: Counter,
  roughlyNow: number,
): unknown[] {
  const rule = [limit, cost, window - age, fixed ? 0 : tickOf(window)];
  if (!months && !returnable && !undo) return rule;

  // Redis's clock picks from two ends, so that this process's does not matter at the turn of a month.
  const monthEnd = months?.at(roughlyNow - DAY).end;
  const refund = undo !== 'all' && undo?.isShared ? undo : undefined;
  const extras = {
    returnable,
    forget: undo === 'all',
    refund: refund?.slots,
    chargedAt: refund?.chargedAt,
    monthEnds: monthEnd && [monthEnd, months.at(monthEnd).end],
  };
  return [...rule, extras];
}

/** Callers on one plan have the same shape, which is then sent and parsed once. It is added if it is new. */
function numberOfShape(shapes: (readonly Counter[])[], counters: readonly Counter[]): number {
  for (let index = 0; index < shapes.length; index++) if (sameShape(shapes[index]!, counters)) return index + 1;
  return shapes.push(counters);
}

function sameShape(one: readonly Counter[], other: readonly Counter[]): boolean {
  if (one.length !== other.length) return false;
  for (let index = 0; index < one.length; index++) if (!sameRule(one[index]!, other[index]!)) return false;
  return true;
}

function sameRule(a: Counter, b: Counter): boolean {
  return (
    a.limit === b.limit &&
    a.cost === b.cost &&
    a.window === b.window &&
    a.fixed === b.fixed &&
    a.months === b.months &&
    a.returnable === b.returnable &&
    a.undo === b.undo &&
    a.age === b.age
  );
}

function decode(reply: Buffer, charges: readonly Charge[], askedAt: number): ChargeReply {
  const view = new DataView(reply.buffer, reply.byteOffset, reply.length);
  const now = view.getFloat64(0, true);
  if (reply.length === NOW_SIZE && charges.length > 0) return { now };

  const receipts: Receipt[] = [];
  let at = NOW_SIZE;
  for (const { ticket } of charges) {
    const admitted = view.getUint32(at + READING.admitted, true);
    const readings = new Array<Reading>(ticket.counters.length);
    for (let index = 0; index < readings.length; index++, at += READING.size) {
      readings[index] = {
        used: view.getFloat64(at + READING.used, true),
        resetAt: view.getFloat64(at + READING.resetAt, true),
        mayShrink: view.getUint8(at + READING.mayShrink) === 1,
      };
    }
    receipts.push({ admitted, now, readings, askedAt });
  }
  return { now, receipts };
}
