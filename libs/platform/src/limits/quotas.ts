import { Injectable } from '@nestjs/common';
import { Batcher, inOrder, prepared, Scheduler, transaction } from '@ropeline/database';
import { Catalogue, isOwnQuota } from '@ropeline/plans';
import { type Admission, type Caller, type Decision, Limiter, type Usage } from '@ropeline/throttler';
import { LRUCache } from 'lru-cache';
import { DataSource, type EntityManager } from 'typeorm';
import { isLong, nameOf, total, updateCopy } from './count-copies';
import { type Bucket, SavedCount } from './saved-count.entity';

const SAVE_PAUSE_MS = 1_000;
const CALLERS_AT_ONCE = 50;
const MAX_CALLERS = 50_000;
const LOCK_SPACE = 7_673_020;

interface Limited {
  caller: Caller | undefined;
  decision: Decision | undefined;
}

/** What this process has seen of one caller's long counts, by policy name. */
interface Watch {
  caller: Caller;
  /** The least that each count can be, unless it was reset or lost. */
  floors: Map<string, number>;
  unsaved: Map<string, number>;
  /** How often a count was found to be lost. */
  losses: number;
}

/**
 * Keeps a copy in the database of every count of a day or more, and gives the limiter back what it has lost.
 *
 * One routine does both: under the workspace's lock, it reads the copy and then the limiter, and raises whichever is lower. It runs
 * each second for the callers that were active, and at once for one that this process has not met or whose count has fallen.
 */
@Injectable()
export class Quotas {
  private readonly watches = new LRUCache<string, Watch>({ max: MAX_CALLERS });
  private readonly active = new Set<Watch>();
  private readonly batcher = new Batcher((watches: Watch[]) => this.reconcileAll(watches), CALLERS_AT_ONCE);
  private plansWithQuotas = new Set<string>();

  constructor(
    private readonly dataSource: DataSource,
    private readonly limiter: Limiter,
    catalogue: Catalogue,
    scheduler: Scheduler,
  ) {
    const findPlans = () => {
      const plans = catalogue.plans.filter(({ policies }) => Object.values(policies).some(isLong));
      this.plansWithQuotas = new Set(plans.map(({ name }) => name));
      this.watches.clear();
    };
    findPlans();
    catalogue.onChange(findPlans);
    scheduler.flushEvery('Saving quotas', SAVE_PAUSE_MS, () => this.save());
    scheduler.prune(SavedCount, 'expires_at < now()');
  }

  /**
   * Has a request decided by counts that are whole.
   *
   * @param decide Leaves its decision on the request, and throws if that is a refusal.
   */
  around(request: Limited, decide: () => Promise<unknown>): Promise<unknown> {
    const { caller } = request;
    const isWatched = caller && this.plansWithQuotas.has(caller.plan) && isOwnQuota(caller);
    return isWatched ? this.decideWatching(caller, request, decide) : decide();
  }

  /** Call it before and after a change of billing day, with the workspace's callers, and its counts carry over. */
  async reconcile(callers: Caller[]): Promise<void> {
    const known = callers.filter(({ plan }) => this.plansWithQuotas.has(plan));
    await Promise.all(known.map((caller) => this.batcher.submit(newWatch(caller))));
  }

  /** Drops the workspace's copies along with its counts, which would otherwise be taken for lost. */
  forget(workspaceId: string, resetCounts: () => Promise<unknown>): Promise<void> {
    return transaction(this.dataSource, async (manager) => {
      await lock(manager, [workspaceId]);
      await manager.delete(SavedCount, { workspace_id: workspaceId });
      await resetCounts();
    });
  }

  private async decideWatching(caller: Caller, request: Limited, decide: () => Promise<unknown>): Promise<void> {
    const id = caller.sandbox ? `${caller.key} sandbox` : caller.key;
    let watch = this.watches.get(id);
    if (!watch || watch.caller.revision !== caller.revision) {
      await this.batcher.submit((watch = newWatch(caller)));
      this.watches.set(id, watch);
    }

    const { losses } = watch;
    await decide();
    const decision = request.decision as Admission | undefined;
    const fallen = decision && this.note(watch, decision.usage);
    if (!fallen) return;
    await this.batcher.submit(watch);
    const isFull = ({ policy }: Usage) => policy.mode === 'enforce' && watch.floors.get(policy.name)! >= policy.limit;
    if (watch.losses === losses || !fallen.some(isFull)) return;
    // It was let in by a count that was too low. Deciding again refuses it.
    await decision.slots?.free();
    await decide();
  }

  /** Gives the counts that are lower than they can be, if there are any. */
  private note(watch: Watch, usage: readonly Usage[]): Usage[] | undefined {
    let fallen: Usage[] | undefined;
    for (const each of usage) {
      if (!isLong(each.policy)) continue;
      const { name, algorithm } = each.policy;
      if (each.used <= (watch.floors.get(name) ?? 0)) (fallen ??= []).push(each);
      else if (algorithm === 'fixed') watch.floors.set(name, each.used);
      watch.unsaved.set(name, (watch.unsaved.get(name) ?? 0) + 1);
      this.active.add(watch);
    }
    return fallen;
  }

  private async save(): Promise<void> {
    const watches = [...this.active];
    this.active.clear();
    // A few at a time, so that a request which waits for its counts does not wait for all of these.
    while (watches.length > 0) await this.reconcileAll(watches.splice(0, CALLERS_AT_ONCE));
  }

  private async reconcileAll(given: Watch[]): Promise<undefined[]> {
    const watches = [...new Set(given)].filter(({ caller }) => this.plansWithQuotas.has(caller.plan));
    await transaction(this.dataSource, async (manager) => {
      const copies = await lockAndRead(manager, watches.map(({ caller }) => caller));
      const unsaved = watches.map((watch) => takeUnsaved(watch));
      const readings = await Promise.all(watches.map(({ caller }) => this.limiter.usage(caller)));
      const changed = new Map<string, Omit<SavedCount, 'expires_at'>>();

      for (const [index, watch] of watches.entries()) {
        for (const usage of readings[index]!.filter(({ policy }) => isLong(policy))) {
          const row = { workspace_id: watch.caller.workspace!, name: nameOf(watch.caller, usage.policy) };
          const saved = copies.get(idOf(row)) ?? [];
          const buckets = await this.settle(watch, usage, saved, unsaved[index]!.get(usage.policy.name) ?? 0);
          copies.set(idOf(row), buckets);
          if (String(buckets) !== String(saved)) changed.set(idOf(row), { ...row, buckets });
        }
      }
      if (changed.size > 0) await manager.query(SAVE, [JSON.stringify([...changed.values()])]);
    });
    return given.map(() => undefined);
  }

  /** Gives the new copy of one count, and restores the count from it if that has more. */
  private async settle(watch: Watch, usage: Usage, saved: Bucket[], unsaved: number): Promise<Bucket[]> {
    const { policy, used, resetTime, resetIn } = usage;
    const now = resetTime - resetIn;
    const buckets = updateCopy(saved, usage, unsaved, now);
    watch.floors.set(policy.name, total(buckets));
    if (total(buckets) > used) {
      watch.losses += 1;
      const hits = buckets.map(([count, freeAt]) => ({ count, freeIn: freeAt - now }));
      await this.limiter.restore(watch.caller, policy.name, hits);
    }
    return buckets;
  }
}

const SAVE = prepared(`INSERT INTO saved_counts (workspace_id, name, buckets, expires_at)
  SELECT workspace_id, name, buckets, to_timestamp(coalesce((buckets -> -1 ->> 1)::float, 0))
  FROM json_to_recordset($1) given (workspace_id text, name text, buckets json)
  WHERE EXISTS (SELECT FROM workspaces WHERE id = workspace_id AND deleted_at IS NULL)
  ON CONFLICT (workspace_id, name) DO UPDATE SET buckets = excluded.buckets, expires_at = excluded.expires_at`);

function newWatch(caller: Caller): Watch {
  return { caller, floors: new Map(), unsaved: new Map(), losses: 0 };
}

function takeUnsaved(watch: Watch): Watch['unsaved'] {
  const { unsaved } = watch;
  watch.unsaved = new Map();
  return unsaved;
}

function idOf({ workspace_id, name }: Pick<SavedCount, 'workspace_id' | 'name'>): string {
  return `${workspace_id} ${name}`;
}

/** In order, so that two processes cannot deadlock. */
function lock(manager: EntityManager, workspaceIds: string[]): Promise<unknown> {
  return manager.query(
    prepared(`SELECT count(pg_advisory_xact_lock(${LOCK_SPACE}, key)) FROM (SELECT hashtext(id) AS key FROM unnest($1::text[]) id ORDER BY 1) keys`),
    [workspaceIds],
  );
}

async function lockAndRead(manager: EntityManager, callers: Caller[]): Promise<Map<string, Bucket[]>> {
  const ids = [...new Set(callers.map(({ workspace }) => workspace!))];
  const [, rows] = await inOrder(
    () => lock(manager, ids),
    () => manager.query<SavedCount[]>(prepared('SELECT workspace_id, name, buckets FROM saved_counts WHERE workspace_id = ANY($1::text[])'), [ids]),
  );
  return new Map(rows.map((row) => [idOf(row), row.buckets]));
}
