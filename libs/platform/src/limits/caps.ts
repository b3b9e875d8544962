import { Inject, Injectable } from '@nestjs/common';
import { inOrder, prepared } from '@ropeline/database';
import { ALL_CAPS, type Cap, Catalogue, Upgrades } from '@ropeline/plans';
import type { EntityManager } from 'typeorm';
import { Room } from './room';

/** For each cap, an SQL query for how many the row `workspaces` has. */
export type CapCounts = Partial<Record<Cap, string>>;
export const CAP_COUNTS = Symbol('CapCounts');

const FIRST_LOCK_SPACE = 7_673_100;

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

  isInCatalogue(cap: Cap): boolean {
    return this.catalogue.plans.some((plan) => plan[cap] !== undefined);
  }

  /**
   * Gives the room of each owner whose plan has the cap. Owners of one workspace share theirs. Call it before any other lock.
   * It sends all its statements before it awaits anything.
   *
   * @param tenantOf SQL for the tenant's id of the integer `owner`.
   */
  async lock(manager: EntityManager, cap: Cap, owners: number[], tenantOf = 'owner'): Promise<Map<number, Room>> {
    if (owners.length === 0 || !this.isInCatalogue(cap)) return new Map();
    const limits = new Map(
      this.catalogue.plans.flatMap(({ name, [cap]: limit }) => (limit === undefined ? [] : [[name, limit]])),
    );
    const parameters = [owners, [...limits.keys()]];
    const capped = `FROM unnest($1::int[]) owner, LATERAL (
      SELECT workspaces.id, plan FROM tenants JOIN workspaces ON workspaces.id = workspace_id WHERE tenants.id = ${tenantOf} LIMIT 1) workspaces
      WHERE plan = ANY($2::text[])`;
    const lock = `SELECT count(pg_advisory_xact_lock(${FIRST_LOCK_SPACE + ALL_CAPS.indexOf(cap)}, key))
      FROM (SELECT hashtext(workspaces.id) AS key ${capped} ORDER BY 1) keys`;
    const count = `SELECT owner, workspaces.id, plan, ${this.countOf(cap)} AS used ${capped}`;
    // Two statements, because one would count as things stood before it waited for the locks.
    const [, rows] = await inOrder(
      () => manager.query(prepared(lock), parameters),
      () => manager.query<{ owner: number; id: string; plan: string; used: number }[]>(prepared(count), parameters),
    );

    const rooms = new Map(rows.map((row) => [row.id, this.roomOf(row, cap, row.used, limits.get(row.plan))!]));
    return new Map(rows.map(({ owner, id }) => [owner, rooms.get(id)!]));
  }

  /** For a caller that has a lock and a count of its own. Gives nothing where the plan lacks the cap. */
  roomOf(
    workspace: { id: string; plan: string },
    cap: Cap,
    used: number,
    limit = this.catalogue.find(workspace.plan)?.[cap],
  ): Room | undefined {
    if (limit === undefined) return undefined;
    return new Room(workspace.id, cap, limit, used, () => this.upgrades.capError(workspace, cap, limit));
  }

  /** How much the tenant's workspace has of each of these that its plan caps. It takes no lock. */
  async usage(
    manager: EntityManager,
    tenantId: number,
    wanted = ALL_CAPS,
  ): Promise<{ cap: Cap; limit: number; used: number }[]> {
    const caps = wanted.filter((cap) => this.isInCatalogue(cap));
    if (caps.length === 0) return [];
    const [row] = await manager.query<{ plan: string; used: number[] }[]>(
      `SELECT plan, ARRAY[${caps.map((cap) => this.countOf(cap)).join()}] AS used FROM workspaces
       WHERE id = (SELECT workspace_id FROM tenants WHERE id = $1)`,
      [tenantId],
    );
    const plan = row && this.catalogue.find(row.plan);
    return caps.flatMap((cap, index) =>
      plan?.[cap] === undefined ? [] : { cap, limit: plan[cap], used: row!.used[index]! },
    );
  }

  private countOf(cap: Cap): string {
    return `coalesce((${this.counts[cap] ?? 'NULL'})::int, 0)`;
  }
}
