import { type Change, prepared, type Statement } from '@ropeline/database';
import type { EntityManager } from 'typeorm';
import type { Subscriber } from '../subscribers/subscriber.entity';
import { RankBlock } from './rank-block.entity';
import { startOfLine } from './rank-key';

/** The most that `rank_move` leaves in a leaf block. */
const LEAF_SIZE = 128;

/** For the select list of a query on subscribers. */
export const POSITION = `CASE status WHEN 'waiting' THEN rank_position(rank_key) END AS position`;

export async function openLine(manager: EntityManager, waitlistId: number): Promise<void> {
  const empty = { first_key: startOfLine(waitlistId), waitlist_id: waitlistId, members: 0 };
  await manager.insert(
    RankBlock,
    [1, 2].map((level) => ({ level, ...empty })),
  );
}

/** Run it after the changes are saved. */
export function moveStatements(changes: readonly Change<Subscriber>[]): Statement[] {
  const keys: string[] = [];
  const steps: number[] = [];
  const note = (subscriber: Subscriber | undefined, step: number) => {
    if (subscriber?.status !== 'waiting') return;
    keys.push(subscriber.rank_key);
    steps.push(step);
  };
  for (const { before, after } of changes) {
    if (before?.rank_key === after?.rank_key) continue;
    note(before, -1);
    note(after, 1);
  }
  return keys.length > 0 ? [{ sql: prepared('SELECT rank_move($1, $2)'), parameters: [keys, steps] }] : [];
}

/**
 * The positions of subscribers who are waiting, by rank key, and of some who stand between them. Newcomers mostly stand
 * together, so only the first in each leaf block is looked up, and the rest are counted off from there.
 */
export async function positionsOf(manager: EntityManager, keys: string[]): Promise<Map<string, number>> {
  if (keys.length === 0) return new Map();
  const rows = await manager.query<{ key: string; position: number }[]>(
    prepared(`SELECT key, (start + behind)::int AS position
     FROM (
       SELECT min(key) AS low, max(key) AS high, rank_position(min(key)) AS start
       FROM (SELECT unnest($1::text[]) COLLATE "C" AS key) wanted
       GROUP BY (SELECT first_key FROM rank_blocks WHERE level = 1 AND first_key <= key ORDER BY 1 DESC LIMIT 1)
     ) span, LATERAL (
       SELECT rank_key AS key, row_number() OVER (ORDER BY rank_key) - 1 AS behind
       FROM subscribers WHERE rank_key BETWEEN low AND high ORDER BY rank_key LIMIT ${LEAF_SIZE}
     ) standing`),
    [keys],
  );
  return new Map(rows.map(({ key, position }) => [key, position]));
}
