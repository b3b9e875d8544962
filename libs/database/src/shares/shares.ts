import { type EventLoopUtilization, performance } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import type { DataSource, EntityManager } from 'typeorm';
import { SingleConnectionPool } from '../embedded/single-connection-pool';
import { KeyedSemaphore, LONGEST_WAIT_MS, overShare } from './keyed-semaphore';

const SHARE = { postgres: { connections: 2, jobsASecond: 500 }, embedded: { connections: 1, jobsASecond: 200 } };
const MAX_UNSENT_BYTES = 32 * 2 ** 20;
const UNSENT_POLL_MS = 50;
/** Work that is shorter than this holds nobody up. */
const BRIEF_MS = 20;
const LONGEST_REST_MS = 3_000;
/** How long another workspace counts as present after its last request. */
const COMPANY_MS = 5_000;

/** Whose share a piece of work is part of. */
export interface ShareHolder {
  /** The operator and the server's own tasks have none, and are not held back. */
  workspaceId: string | undefined;
  /** For an import, whose pieces are brief: it is never refused, and never rests. */
  isPatient?: boolean;
  /** For work of which a part has committed: it is never refused. */
  hasBegun?: boolean;
  /** For a change of access, which has a share of its own, so that a key cannot put off its revocation by filling the other. */
  isUrgent?: boolean;
}

const all = new WeakMap<DataSource, Shares>();

export function sharesOf(dataSource: DataSource): Shares {
  if (!all.has(dataSource)) all.set(dataSource, new Shares(dataSource));
  return all.get(dataSource)!;
}

/**
 * Shares the database among workspaces, for all work that does not go in a common batch.
 *
 * A workspace holds few of the pool's connections, or of the places in its queue, so the pool serves workspaces in turn. A
 * statement cannot be paused, so turns are evened out afterwards: while others are about, long work is followed by as long a rest.
 */
export class Shares {
  private readonly share: typeof SHARE.postgres;
  private readonly connections: KeyedSemaphore;
  private readonly urgentConnections = new KeyedSemaphore(1);
  private readonly jobRests = new KeyedSemaphore(1);
  private readonly unsentBytes = new Map<string, number>();
  private lastSeen: string | undefined;
  private companySeenAt = -Infinity;

  constructor(private readonly dataSource: DataSource) {
    const isEmbedded = (dataSource.driver as { master?: unknown }).master instanceof SingleConnectionPool;
    this.share = isEmbedded ? SHARE.embedded : SHARE.postgres;
    this.connections = new KeyedSemaphore(this.share.connections);
  }

  /** Notes that a workspace, or a visitor, wants something. */
  notice(who: string): void {
    if (who === this.lastSeen) return;
    if (this.lastSeen !== undefined) this.companySeenAt = Date.now();
    this.lastSeen = who;
  }

  /** Runs work on a connection of its own, in the workspace's turn. */
  async run<Result>(holder: ShareHolder, work: (manager: EntityManager) => Promise<Result>): Promise<Result> {
    const { workspaceId, isPatient, hasBegun, isUrgent } = holder;
    if (workspaceId === undefined) return this.connected(work);

    const mayRefuse = !isPatient && !hasBegun;
    const leave = await (isUrgent ? this.urgentConnections : this.connections).enter(workspaceId, !mayRefuse);
    let start: EventLoopUtilization | undefined;
    try {
      this.notice(workspaceId);
      // Requests that were let in together have not yet made their replies.
      if (mayRefuse && !isUrgent) await this.untilRepliesAreTaken(workspaceId);
      return await this.connected((manager) => {
        if (!isPatient) start = performance.eventLoopUtilization();
        return work(manager);
      });
    } finally {
      const { idle, active } = start ? performance.eventLoopUtilization(start) : { idle: 0, active: 0 };
      // After a turn of the event loop, in which the reply is made and the requests that came meanwhile are read.
      if (idle + active > BRIEF_MS) setTimeout(() => setImmediate(() => this.leaveAfterRest(start!, leave)));
      else leave();
    }
  }

  /** Follows a round of a workspace's jobs. Their time goes mostly on waiting, so they are held to a rate instead. */
  async restAfterJobs(workspaceId: string, jobs: number): Promise<void> {
    this.notice(workspaceId);
    if (!this.hasCompany) return;
    const leave = await this.jobRests.enter(workspaceId, true);
    await sleep((jobs * 1000) / this.share.jobsASecond);
    leave();
  }

  /** Counts a large reply against its workspace until the function that this gives is called. */
  holdReply(workspaceId: string, bytes: number): () => void {
    const add = (change: number) => {
      const total = (this.unsentBytes.get(workspaceId) ?? 0) + change;
      if (total > 0) this.unsentBytes.set(workspaceId, total);
      else this.unsentBytes.delete(workspaceId);
    };
    add(bytes);
    return () => add(-bytes);
  }

  /** Replies that their client does not read stay in memory. */
  hasTooMuchUnsent(workspaceId: string): boolean {
    return (this.unsentBytes.get(workspaceId) ?? 0) > MAX_UNSENT_BYTES;
  }

  async untilRepliesAreTaken(workspaceId: string): Promise<void> {
    for (let waited = 0; this.hasTooMuchUnsent(workspaceId); waited += UNSENT_POLL_MS) {
      if (waited > LONGEST_WAIT_MS) throw overShare();
      await sleep(UNSENT_POLL_MS);
    }
  }

  private async connected<Result>(work: (manager: EntityManager) => Promise<Result>): Promise<Result> {
    await using runner = this.dataSource.createQueryRunner();
    await runner.connect();
    return await work(runner.manager);
  }

  private get hasCompany(): boolean {
    return Date.now() - this.companySeenAt < COMPANY_MS;
  }

  /** The rest leaves others half of the place's time, and half of the event loop's, which all the places share. */
  private leaveAfterRest(start: EventLoopUtilization, leave: () => void): void {
    const { idle, active } = performance.eventLoopUtilization(start);
    if (this.hasCompany) setTimeout(leave, Math.min(idle + active * (2 * this.share.connections - 1), LONGEST_REST_MS));
    else leave();
  }
}
