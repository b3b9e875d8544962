/**
 * A subscriber's place in line as text that sorts: the waitlist, those waiting before the rest, more points first, then who
 * joined first. One column then serves the order, the cursor and the blocks that count the line.
 */

export const MAX_POINTS = 1e9;

export function limitedPoints(points: number): number {
  return Math.max(-MAX_POINTS, Math.min(MAX_POINTS, points));
}

/** Lifts times before 1970 above zero. */
const TIME_OFFSET = 2 ** 47;

interface Standing {
  waitlist_id: number;
  status: string;
  points: number;
  joined_at: Date;
  join_number: number;
}

export function rankKeyOf({ waitlist_id, status, points, joined_at, join_number }: Standing): string {
  const line = status === 'waiting' ? startOfLine(waitlist_id) : endOfLine(waitlist_id);
  return line + hex(MAX_POINTS - points, 8) + hex(joined_at.getTime() + TIME_OFFSET, 13) + hex(join_number, 8);
}

/** Sorts before every key of the waitlist. */
export function startOfLine(waitlistId: number): string {
  return `${hex(waitlistId, 8)}0`;
}

/** Sorts after the keys of those waiting, and before the others'. */
export function endOfLine(waitlistId: number): string {
  return `${hex(waitlistId, 8)}1`;
}

function hex(value: number, digits: number): string {
  return value.toString(16).padStart(digits, '0');
}
