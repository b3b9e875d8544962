import { type Change, prepared, type Statement } from '@ropeline/database';
import type { EntityManager } from 'typeorm';
import type { SubscriberRow } from '../subscribers/subscriber.schemas';
import { startOfLine } from './rank-key';

/** For the select list of a query on subscribers. */
export const POSITION = `CASE status WHEN 'waiting' THEN rank_position(rank_key) END AS position`;

export async function openLine(manager: EntityManager, waitlistId: number): Promise<void> {
  await manager.query('INSERT INTO rank_blocks VALUES (1, $1, $2, 0), (2, $1, $2, 0)', [
    startOfLine(waitlistId),
    waitlistId,
  ]);
}

/** Run it after the changes are saved. */
export function recordingMoves(changes: readonly Change<SubscriberRow>[]): Statement[] {
  const keys: string[] = [];
  const steps: number[] = [];
  const note = (subscriber: SubscriberRow | undefined, step: number) => {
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

/** The positions of subscribers who are waiting, by rank key. */
export async function positionsOf(manager: EntityManager, keys: string[]): Promise<Map<string, number>> {
  if (keys.length === 0) return new Map();
  const rows = await manager.query<{ key: string; position: number }[]>(
    prepared('SELECT key, rank_position(key) AS position FROM unnest($1::text[]) key'),
    [keys],
  );
  return new Map(rows.map(({ key, position }) => [key, position]));
}
