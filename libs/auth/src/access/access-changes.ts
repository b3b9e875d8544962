import { setTimeout as sleep } from 'node:timers/promises';
import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { Scheduler, write, type WriteContext } from '@ropeline/database';
import { DataSource, type EntityManager } from 'typeorm';
import { AUTH_OPTIONS, type AuthOptions } from '../auth-options';
import type { AccessChange } from './access.entities';

const POLL_INTERVAL_MS = 200;
const LEASE_MS = 700;
/** Timers may fire a little early, and two machines' clocks do not run at quite the same speed. */
const LEASE_MARGIN_MS = 10;
const CHANGES_KEPT = 1_000;
const LOG_LOCK = 7_673_003;

/** Told which subject's cached access is out of date, or `undefined` for everyone's. */
type Listener = (subject: string | undefined) => void;

/**
 * Makes a change of key, plan or token hold in every process by the time it is answered, with the database alone.
 *
 * Each change is logged in its own transaction. Each process polls the log, and trusts its caches only for a short lease
 * from the start of its last successful poll. A writer waits one lease after its commit. By then every other process has
 * either seen the change or stopped trusting its caches, even one that is frozen or cut off.
 */
@Injectable()
export class AccessChanges implements OnModuleInit {
  /** Rises whenever listeners are told. What was loaded across a rise may be out of date already, and must not be cached. */
  generation = 0;

  private readonly listeners: Listener[] = [];
  private seenRevision = -1;
  private leaseEndsAt = 0;

  constructor(
    private readonly scheduler: Scheduler,
    private readonly dataSource: DataSource,
    @Inject(AUTH_OPTIONS) private readonly options: AuthOptions,
  ) {}

  get cachesAreCurrent(): boolean {
    return performance.now() < this.leaseEndsAt;
  }

  async onModuleInit(): Promise<void> {
    await this.poll();
    this.scheduler.every('AccessChanges', POLL_INTERVAL_MS, () => this.poll());
  }

  listen(listener: Listener): void {
    this.listeners.push(listener);
  }

  /** Runs work that changes what `subject` may do, and resolves once that holds everywhere. */
  async make<Result>(
    context: WriteContext,
    subject: string,
    work: (manager: EntityManager) => Promise<Result>,
  ): Promise<Result> {
    const result = await write(this.dataSource, { ...context, isUrgent: true }, async (manager) => {
      const outcome = await work(manager);
      // Held to the commit, so that revisions become visible in order and a poll cannot step over one.
      await manager.query(`SELECT pg_advisory_xact_lock(${LOG_LOCK})`);
      await manager.query(
        `WITH logged AS (INSERT INTO access_changes (revision, subject) SELECT max(revision) + 1, $1 FROM access_changes RETURNING revision)
         DELETE FROM access_changes WHERE revision < (SELECT revision FROM logged) - ${CHANGES_KEPT}`,
        [subject],
      );
      return outcome;
    });
    this.announce(subject);
    if (this.options.hasPeers) await sleep(LEASE_MS + LEASE_MARGIN_MS);
    return result;
  }

  private async poll(): Promise<void> {
    const startedAt = performance.now();
    const [first, ...newer] = await this.dataSource.query<[AccessChange, ...AccessChange[]]>(
      `SELECT revision, subject FROM access_changes
       WHERE revision >= least($1, (SELECT max(revision) FROM access_changes)) ORDER BY revision`,
      [this.seenRevision],
    );
    // Without the last change that we saw, the log has moved on too far, or back to a backup.
    if (first.revision !== this.seenRevision) this.announce(undefined);
    else for (const subject of new Set(newer.map((change) => change.subject))) this.announce(subject);
    this.seenRevision = (newer.at(-1) ?? first).revision;
    this.leaseEndsAt = startedAt + LEASE_MS;
  }

  private announce(subject: string | undefined): void {
    this.generation += 1;
    for (const listener of this.listeners) listener(subject);
  }
}
