import type { Statement } from '../statements';

/**
 * Rows that must commit with a write or not at all, such as its idempotency record. Riders of one batch that have the
 * same `saving` function are saved in one call.
 */
export interface Rider<Result = unknown, Row = unknown> {
  /** The rows for a write that succeeded with this result. */
  rowsFor(result: Result): Row[];
  saving(rows: Row[]): Statement[];
}

export interface Ride<Result> {
  riders: readonly Rider<Result>[];
  result: Result;
}

export function savingRiders<Result>(rides: readonly Ride<Result>[]): Statement[] {
  const groups = new Map<Rider['saving'], unknown[]>();
  for (const { riders, result } of rides) {
    for (const rider of riders) {
      // eslint-disable-next-line @typescript-eslint/unbound-method -- it takes no `this`
      const { saving } = rider;
      const rows = groups.get(saving) ?? [];
      groups.set(saving, rows);
      rows.push(...rider.rowsFor(result));
    }
  }
  return [...groups].flatMap(([saving, rows]) => (rows.length > 0 ? saving(rows) : []));
}
