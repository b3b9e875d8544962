import { Inject, Injectable } from '@nestjs/common';
import { inOrder, prepared } from '@ropeline/database';
import type { ApiError } from '@ropeline/errors';
import { type Cap, CAPS, Catalogue, Upgrades } from '@ropeline/plans';
import type { EntityManager } from 'typeorm';

/** For each cap, an SQL expression for how many the row `workspaces` has. */
export type CapCounts = Partial<Record<Cap, string>>;
export const CAP_COUNTS = Symbol('CapCounts');

const FIRST_LOCK_SPACE = 7_673_100;

export interface CapUsage {
  cap: Cap;
  limit: number;
  used: number;
}

/** What one workspace has left under one cap. It is true for as long as the transaction that took it lasts. */
export class Room implements CapUsage {
  constructor(
    readonly workspaceId: string,
    readonly cap: Cap,
    readonly limit: number,
    public used: number,
    private readonly refusal: () => ApiError,
  ) {}

  /** Takes a place, or gives the reason why not. */
  take(): ApiError | undefined {
    if (this.used >= this.limit) return this.refusal();
    this.used += 1;
    return undefined;
  }

  giveBack(): void {
    this.used -= 1;
  }
}

/**
 * Holds workspaces to their plans' caps. Whoever may add something takes the workspace's lock for that cap, and only then
 * counts, so a cap is exact across processes, environments and waitlists. Without caps in the catalogue, nothing is asked.
 */
@Injectable()
export class Caps {
  constructor(
    private readonly catalogue: Catalogue,
    private readonly upgrades: Upgrades,
    @Inject(CAP_COUNTS) private readonly counts: CapCounts,
  ) {}

  /**
   * Gives the room of each owner whose plan has the cap. Owners of one workspace share theirs. Call it before any other lock.
   * It sends all its statements before it awaits anything.
   *
   * @param tenantOf SQL for the tenant's id of the integer `owner`.
   */
  async lock(manager: EntityManager, cap: Cap, owners: number[], tenantOf = 'owner'): Promise<Map<number, Room>> {
    const limits = new Map(this.catalogue.plans.flatMap(({ name, [cap]: limit }) => (limit === undefined ? [] : [[name, limit]])));
    if (limits.size === 0 || owners.length === 0) return new Map();

    const capped = `FROM unnest($1::int[]) owner JOIN tenants own ON own.id = ${tenantOf}
      JOIN workspaces ON workspaces.id = own.workspace_id WHERE plan = ANY($2::text[])`;
    const parameters = [owners, [...limits.keys()]];
    const space = FIRST_LOCK_SPACE + Object.keys(CAPS).indexOf(cap);
    // Two statements, because one would count as things stood before it waited for the locks.
    const [, rows] = await inOrder(
      () =>
        manager.query(
          prepared(`SELECT count(pg_advisory_xact_lock(${space}, key)) FROM (SELECT hashtext(workspaces.id) AS key ${capped} ORDER BY 1) keys`),
          parameters,
        ),
      () =>
        manager.query<{ owner: number; id: string; plan: string; used: number }[]>(
          prepared(`SELECT owner, workspaces.id, plan, ${this.countOf(cap)} AS used ${capped}`),
          parameters,
        ),
    );

    const rooms = new Map<string, Room>();
    for (const { id, plan, used } of rows) {
      const limit = limits.get(plan)!;
      let refusal: ApiError | undefined;
      rooms.set(id, new Room(id, cap, limit, used, () => (refusal ??= this.upgrades.capError({ id, plan }, cap, limit))));
    }
    return new Map(rows.map(({ owner, id }) => [owner, rooms.get(id)!]));
  }

  /** How much the workspace has of all that its plan caps. */
  async usage(manager: EntityManager, workspace: { id: string; plan: string }): Promise<CapUsage[]> {
    const plan = this.catalogue.find(workspace.plan);
    const caps = (Object.keys(CAPS) as Cap[]).filter((cap) => plan?.[cap] !== undefined);
    if (caps.length === 0) return [];
    const [row] = await manager.query<{ used: number[] }[]>(
      `SELECT ARRAY[${caps.map((cap) => this.countOf(cap)).join()}] AS used FROM workspaces WHERE id = $1`,
      [workspace.id],
    );
    return caps.map((cap, index) => ({ cap, limit: plan![cap]!, used: row?.used[index] ?? 0 }));
  }

  private countOf(cap: Cap): string {
    return `coalesce((${this.counts[cap] ?? 'NULL'})::int, 0)`;
  }
}
