import type { EntityManager } from 'typeorm';

/**
 * Rows that must commit with a write or not at all, such as its idempotency record. Riders of one batch that have the
 * same `save` function are saved in one call.
 */
export interface Rider<Result = unknown, Row = unknown> {
  /** The rows for a write that succeeded with this result. */
  rowsFor(result: Result): Row[];
  save(manager: EntityManager, rows: Row[]): Promise<void>;
}

export interface Ride<Result> {
  riders: readonly Rider<Result>[];
  result: Result;
}

export async function saveRiders<Result>(manager: EntityManager, rides: readonly Ride<Result>[]): Promise<void> {
  const groups = new Map<unknown, { rider: Rider<Result>; rows: unknown[] }>();
  for (const { riders, result } of rides) {
    for (const rider of riders) {
      // eslint-disable-next-line @typescript-eslint/unbound-method -- only its identity is used
      const key = rider.save;
      const group = groups.get(key) ?? { rider, rows: [] };
      groups.set(key, group);
      for (const row of rider.rowsFor(result)) group.rows.push(row);
    }
  }
  for (const { rider, rows } of groups.values()) {
    if (rows.length > 0) await rider.save(manager, rows);
  }
}
