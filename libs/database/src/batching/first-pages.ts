import type { EntityManager } from 'typeorm';
import { prepared } from '../postgres/prepared';
import { Batcher } from './batcher';

const MAX_OWNERS = 100;

type Row = Record<string, unknown>;

const batchers = new WeakMap<EntityManager, Map<string, Batcher<number, Row[]>>>();

/**
 * The commonest list is one owner's first page, unfiltered. Concurrent ones of the same shape share one query.
 *
 * @param select Its only parameter, `$1`, is the owner's id.
 */
export function firstPage(manager: EntityManager, select: string, orderBy: string, owner: number): Promise<Row[]> {
  const byShape = batchers.get(manager) ?? new Map<string, Batcher<number, Row[]>>();
  batchers.set(manager, byShape);
  const batcher = byShape.get(select) ?? batcherFor(manager, select, orderBy);
  byShape.set(select, batcher);
  return batcher.submit(owner);
}

function batcherFor(manager: EntityManager, select: string, orderBy: string): Batcher<number, Row[]> {
  const sql = prepared(
    `SELECT * FROM unnest($1::int[]) page_owner, LATERAL (${select.replaceAll('$1', 'page_owner')}) page ${orderBy}`,
  );
  return new Batcher(async (owners) => {
    const pages = new Map(owners.map((owner) => [owner, [] as Row[]]));
    for (const row of await manager.query<Row[]>(sql, [[...pages.keys()]]))
      pages.get(row.page_owner as number)!.push(row);
    return owners.map((owner) => pages.get(owner)!);
  }, MAX_OWNERS);
}
