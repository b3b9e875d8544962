import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Batcher, Scheduler, transaction } from '@ropeline/database';
import { Catalogue, isOwnQuota } from '@ropeline/plans';
import { type Admission, type Caller, type Decision, Limiter, type Usage } from '@ropeline/throttler';
import { LRUCache } from 'lru-cache';
import { DataSource } from 'typeorm';
import { hasFallen, isLong, nameOf, timeOf, total, updateCopy } from './count-copies';
import { SavedCount } from './saved-count.entity';
import { type Copy, idOf, lockAndRead, lockWorkspaces, saveCopies } from './saved-counts';

const SAVE_PAUSE_MS = 1_000;
const CALLERS_AT_ONCE = 50;
const MAX_CALLERS = 50_000;

interface Limited {
  caller: Caller | undefined;
  decision: Decision | undefined;
}

/** What this process knows of one caller's long counts, by policy name. */
interface Watch {
  caller: Caller;
  /** As last read. It is replaced, never modified. */
  copies: ReadonlyMap<string, Copy>;
  unsaved: Map<string, number>;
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
  /** Whether any of the plan's long counts is a key's own. If none is, one watch does for all of a workspace's keys. */
  private plansWithQuotas = new Map<string, { isPerKey: boolean }>();

  constructor(
    private readonly dataSource: DataSource,
    private readonly limiter: Limiter,
    catalogue: Catalogue,
    scheduler: Scheduler,
  ) {
    const findPlans = () => {
      this.plansWithQuotas = new Map(
        catalogue.plans.flatMap(({ name, policies }) => {
          const long = Object.values(policies).filter(isLong);
          return long.length > 0 ? [[name, { isPerKey: long.some(({ scope }) => scope === 'key') }]] : [];
        }),
      );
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
      await lockWorkspaces(manager, [workspaceId]);
      await manager.delete(SavedCount, { workspace_id: workspaceId });
      await resetCounts();
    });
  }

  private async decideWatching(caller: Caller, request: Limited, decide: () => Promise<unknown>): Promise<void> {
    const holder = this.plansWithQuotas.get(caller.plan)!.isPerKey ? caller.key : caller.workspace!;
    const id = caller.sandbox ? `${holder} sandbox` : holder;
    let watch = this.watches.get(id);
    if (!watch || watch.caller.revision !== caller.revision) {
      await this.batcher.submit((watch = newWatch(caller)));
      this.watches.set(id, watch);
    }

    const { copies } = watch;
    await decide();
    const { usage = [], slots } = (request.decision ?? {}) as Partial<Admission>;
    const fallen = usage.find((each) => hasFallen(each, copies.get(each.policy.name)?.buckets));
    if (fallen) {
      const { name } = fallen.policy;
      await this.batcher.submit(watch);
      // A reset would have dropped the copy. So the count was lost, and this request was let in by one that was too low.
      if (watch.copies.get(name)?.generation === copies.get(name)!.generation) {
        await slots?.free();
        await decide();
      }
    }
    for (const { policy } of usage) {
      if (!isLong(policy)) continue;
      watch.unsaved.set(policy.name, (watch.unsaved.get(policy.name) ?? 0) + 1);
      this.active.add(watch);
    }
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
      const copies = await lockAndRead(
        manager,
        watches.map(({ caller }) => caller.workspace!),
      );
      const unsaved = watches.map(takeUnsaved);
      const readings = await Promise.all(watches.map(({ caller }) => this.limiter.usage(caller)));
      const changed = new Map<string, Copy>();

      for (const [index, watch] of watches.entries()) {
        const own = new Map<string, Copy>();
        for (const usage of readings[index]!.filter(({ policy }) => isLong(policy))) {
          const key = { workspace_id: watch.caller.workspace!, name: nameOf(watch.caller, usage.policy) };
          const saved = copies.get(idOf(key)) ?? { ...key, generation: randomUUID(), buckets: [] };
          const copy = {
            ...saved,
            buckets: updateCopy(saved.buckets, usage, unsaved[index]!.get(usage.policy.name) ?? 0),
          };
          if (total(copy.buckets) > usage.used) await this.restore(watch.caller, usage, copy);
          if (String(copy.buckets) !== String(saved.buckets)) changed.set(idOf(key), copy);
          copies.set(idOf(key), copy);
          own.set(usage.policy.name, copy);
        }
        watch.copies = own;
      }
      await saveCopies(manager, [...changed.values()]);
    });
    return given.map(() => undefined);
  }

  private restore(caller: Caller, usage: Usage, { buckets }: Copy): Promise<void> {
    const hits = buckets.map(([count, freeAt]) => ({ count, freeIn: Math.max(1, freeAt - timeOf(usage)) }));
    return this.limiter.restore(caller, usage.policy.name, hits);
  }
}

function newWatch(caller: Caller): Watch {
  return { caller, copies: new Map(), unsaved: new Map() };
}

function takeUnsaved(watch: Watch): Watch['unsaved'] {
  const { unsaved } = watch;
  watch.unsaved = new Map();
  return unsaved;
}
