import { createHash } from 'node:crypto';
import { type Counter, type Reading, type Receipt, type Ticket, tickOf } from '../counters/counter-store';
import { CHARGE_SCRIPT } from './charge-script';
import type { RedisClient } from './connection';

const SCRIPT_SHA = createHash('sha1').update(CHARGE_SCRIPT).digest('hex');
const DOUBLE = 8;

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
    reply = await client.callBuffer('eval', [CHARGE_SCRIPT, keyCount, ...keysAndInput]);
  }
  return decode(reply as Buffer, charges, times.askedAt);
}

function encode(charges: readonly Charge[], { deadline, now }: ChargeTimes): string[] {
  const keys: string[] = [];
  const shapes: (readonly Counter[])[] = [];
  const tickets: number[] = [];
  for (const { ticket, requests } of charges) {
    const { counters } = ticket;
    for (const { name } of counters) keys.push(name);
    // Callers on one plan have the same shape, which is then sent and parsed once.
    const shapeNumber = shapes.findIndex((shape) => sameShape(shape, counters)) + 1 || shapes.push(counters);
    tickets.push(shapeNumber, ticket.readOnly ? 0 : requests);
  }
  keys.push(JSON.stringify([deadline, now ?? false, shapes.map((shape) => shape.map(encodeCounter)), tickets]));
  return keys;
}

function encodeCounter({ limit, cost, window, fixed }: Counter): number[] {
  return [limit, cost, window, fixed ? 0 : tickOf(window)];
}

function sameShape(one: readonly Counter[], other: readonly Counter[]): boolean {
  return (
    one.length === other.length &&
    one.every((a, index) => {
      const b = other[index]!;
      return a.limit === b.limit && a.cost === b.cost && a.window === b.window && a.fixed === b.fixed;
    })
  );
}

function decode(reply: Buffer, charges: readonly Charge[], askedAt: number): ChargeReply {
  const now = reply.readDoubleLE(0);
  if (reply.length === DOUBLE) return { now };

  let offset = DOUBLE;
  const receipts = charges.map(({ ticket }): Receipt => {
    const admitted = reply.readDoubleLE(offset);
    const readings = ticket.counters.map((): Reading => {
      const reading = { used: reply.readDoubleLE(offset + DOUBLE), resetAt: reply.readDoubleLE(offset + 2 * DOUBLE) };
      offset += 3 * DOUBLE;
      return reading;
    });
    return { admitted, now, readings, askedAt };
  });
  return { now, receipts };
}
