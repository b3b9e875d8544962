import { prepared, tableOf } from '@ropeline/database';
import type { EntityManager, EntityTarget, ObjectLiteral } from 'typeorm';

/** Finds many rows of a table, by several indexed expressions and for several owners, in one query. */
export class LookUps<Row extends ObjectLiteral, Name extends string> {
  private readonly wanted = new Map<Name, { owners: number[]; values: string[] }>();

  /** @param expressions SQL for each way to look, each the first column of an index. */
  constructor(
    private readonly entity: EntityTarget<Row>,
    private readonly ownerColumn: keyof Row & string,
    private readonly expressions: Record<Name, string>,
  ) {}

  add(by: Name, owner: number, value: string | null | undefined): void {
    if (value === null || value === undefined) return;
    const wanted = this.wanted.get(by) ?? { owners: [], values: [] };
    this.wanted.set(by, wanted);
    wanted.owners.push(owner);
    wanted.values.push(value);
  }

  /** Gives one row for each look-up that finds any. */
  async run(manager: EntityManager): Promise<Row[]> {
    if (this.wanted.size === 0) return [];
    const table = tableOf(manager, this.entity);
    const parameters: unknown[] = [];
    // Statistics lag behind a table that is filling fast. The LIMIT keeps the planner from scanning the table, and the
    // "+ 0" from scanning all an owner's rows by an index that starts with the owner.
    const selects = Array.from(
      [...this.wanted].sort(([a], [b]) => a.localeCompare(b)),
      ([by, { owners, values }]) => `
        SELECT found.* FROM unnest($${parameters.push(owners)}::int[], $${parameters.push(values)}::text[]) wanted (owner, value),
        LATERAL (SELECT ${table.selectList} FROM ${table.name} WHERE ${this.expressions[by]} = wanted.value AND ${this.ownerColumn} + 0 = wanted.owner LIMIT 1) found`,
    );
    return table.hydrate(await manager.query<Row[]>(prepared(selects.join(' UNION ALL ')), parameters));
  }
}
