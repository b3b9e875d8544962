import { setTimeout as sleep } from 'node:timers/promises';
import {
  Injectable,
  Logger,
  type OnApplicationBootstrap,
  type OnApplicationShutdown,
  type OnModuleDestroy,
} from '@nestjs/common';
import { Batcher, Scheduler, sharesOf, statementWriter } from '@ropeline/database';
import { StartupError } from '@ropeline/errors';
import { DataSource } from 'typeorm';
import { type Job, type JobType, Postponed, RetryLater } from './job';
import {
  type Attempted,
  type Claim,
  claim,
  type Claimed,
  dueBefore,
  findDueQueues,
  type Queue,
  settleStatement,
} from './job-store';
import { QueuedJob } from './queued-job.entity';
import { Turns } from './turns';

const POLL_INTERVAL_MS = 250;
const JOBS_AT_ONCE = 20;
/** With jobs this quick, most of a round goes on claiming and settling, which cost little more for many. */
const QUICK_JOB_MS = 2;
const QUEUES_IN_A_CLAIM = 25;
/** After this long, a queue gives up its place and waits for another turn. */
const TURN_MS = 3_000;
/** Time to record an attempt that ran to its timeout. */
const LEASE_MARGIN_SECONDS = 5;
/** A last attempt that is cut short runs again, but not for ever: it may be what ends the process. */
const MAX_LOST_ATTEMPTS = 3;
const KEPT_DAYS = 30;
/** A job that outlasts this at shutdown is left to its lease, as after a crash. */
const STOP_WAIT_MS = 15_000;

interface Handler {
  type: JobType<unknown>;
  run: (jobs: Job<unknown>[]) => Promise<unknown>[];
}

/**
 * Runs the jobs that this process has handlers for, at least once. Each queue has a loop of its own, so a slow one delays no
 * other. A job is leased while it runs, so any number of processes can share the work, and one that dies loses none.
 */
@Injectable()
export class JobWorker implements OnApplicationBootstrap, OnModuleDestroy, OnApplicationShutdown {
  private readonly logger = new Logger('Jobs');
  private readonly handlers = new Map<string, Handler>();
  private readonly running = new Map<string, { queue: Queue; ended: Promise<unknown> }>();
  private readonly turns = new Turns();
  private readonly claims = new Batcher((claims: Claim[]) => claim(this.dataSource, claims), QUEUES_IN_A_CLAIM);
  private readonly settle: (tenantId: number, attempted: Attempted[]) => Promise<void>;
  private stopping: Promise<unknown> | undefined;

  constructor(
    private readonly dataSource: DataSource,
    private readonly scheduler: Scheduler,
  ) {
    this.settle = statementWriter(dataSource, settleStatement);
  }

  /** A job is done when `run` resolves, and is tried again if it rejects. */
  handle<Payload>(type: JobType<Payload>, run: (job: Job<Payload>) => Promise<unknown>): void {
    this.handleTogether(type, (jobs) => jobs.map(async (job) => run(job)));
  }

  /** For a handler that shares work among jobs of one queue. It gives a promise for each. */
  handleTogether<Payload>(type: JobType<Payload>, run: (jobs: Job<Payload>[]) => Promise<unknown>[]): void {
    if (this.handlers.has(type.name)) throw new StartupError(`The job ${type.name} has two handlers.`);
    this.handlers.set(type.name, { type, run } as Handler);
  }

  onApplicationBootstrap(): void {
    this.scheduler.every('Jobs', POLL_INTERVAL_MS, () => this.startDueQueues());
    const longAgo = `now() - interval '${KEPT_DAYS} days'`;
    this.scheduler.prune(QueuedJob, `failed_at < ${longAgo}`);
    this.scheduler.prune(QueuedJob, dueBefore(longAgo));
    this.scheduler.prune(QueuedJob, `tenant_id IS NULL AND run_at < ${longAgo}`);
  }

  /** Nest calls this before it waits for the requests in flight, so that the two waits overlap. */
  onModuleDestroy(): void {
    const ended = Promise.all(Array.from(this.running.values(), ({ ended }) => ended));
    this.stopping ??= Promise.race([ended, sleep(STOP_WAIT_MS, undefined, { ref: false })]);
  }

  async onApplicationShutdown(): Promise<void> {
    this.onModuleDestroy();
    await this.stopping;
  }

  private async startDueQueues(): Promise<void> {
    if (this.handlers.size === 0) return;
    const nameOf = ({ tenant_id, type, queue }: Queue) => `${tenant_id} ${type} ${queue}`;
    const due = await findDueQueues(this.dataSource, [...this.handlers.keys()]);
    const waiting = due.filter((queue) => !this.running.has(nameOf(queue)));
    for (const queue of this.turns.choose(
      waiting,
      Array.from(this.running.values(), (each) => each.queue),
    )) {
      const ended = this.takeTurn(queue)
        .catch((error: Error) => this.logger.warn(`Will try ${queue.type} again: ${error.message}`))
        .finally(() => this.running.delete(nameOf(queue)));
      this.running.set(nameOf(queue), { queue, ended });
    }
  }

  private async takeTurn(queue: Queue): Promise<void> {
    const handler = this.handlers.get(queue.type)!;
    const lease_seconds = handler.type.timeoutSeconds + LEASE_MARGIN_SECONDS;
    let count = JOBS_AT_ONCE;
    for (const end = performance.now() + TURN_MS; !this.stopping && performance.now() < end;) {
      const started = performance.now();
      const claimed = await this.claims.submit({ ...queue, lease_seconds, count });
      if (claimed.length === 0) return;
      const attempted = await this.attempt(handler, queue, claimed);
      await this.settle(queue.tenant_id, attempted);
      await sharesOf(this.dataSource).restAfterJobs(queue.workspace_id, claimed.length);
      // Jobs that trickle in gather until the next poll. A failing queue waits too, so its backlog cannot keep the process busy.
      if (claimed.length < JOBS_AT_ONCE || attempted.every(({ error }) => error !== null)) return;
      const isQuick = performance.now() - started < claimed.length * QUICK_JOB_MS;
      count = (isQuick ? handler.type.largestRound : undefined) ?? JOBS_AT_ONCE;
    }
  }

  private async attempt({ type, run }: Handler, { tenant_id, queue }: Queue, claimed: Claimed[]): Promise<Attempted[]> {
    const timeout = new AbortController();
    const timer = setTimeout(() => timeout.abort(), type.timeoutSeconds * 1000);
    const timedOut = new Promise((_, reject) =>
      timeout.signal.addEventListener('abort', () => reject(new Error(`Not done in ${type.timeoutSeconds} seconds.`))),
    );

    const attempts = claimed.map(({ id, payload, attempts: number }) => {
      const pause = type.retrySeconds[number - 1];
      // The jitter keeps jobs that failed together from all coming back together.
      const retryInSeconds = pause === undefined ? null : pause * (1 + Math.random() / 10);
      const { data, error } = type.payload.safeParse(payload);
      const isLost = number > type.retrySeconds.length + MAX_LOST_ATTEMPTS;
      const job = { id, tenantId: tenant_id, queue, payload: data, retryInSeconds, signal: timeout.signal };
      return { job, fault: isLost ? new Error('Its last attempts never ended.') : error };
    });
    const runnable = attempts.flatMap(({ job, fault }) => (fault ? [] : job));
    const runs = runnable.length > 0 ? run(runnable) : [];
    const outcomes = await Promise.allSettled(
      attempts.map(({ job, fault }) =>
        fault ? Promise.reject(fault) : Promise.race([runs[runnable.indexOf(job)], timedOut]),
      ),
    );
    clearTimeout(timer);

    return outcomes.map((outcome, index): Attempted => {
      const { id, retryInSeconds: retry_in } = attempts[index]!.job;
      const { run_at } = claimed[index]!;
      if (outcome.status === 'rejected' && outcome.reason instanceof Postponed)
        return { id, run_at, error: outcome.reason.message, retry_in: outcome.reason.seconds, is_postponed: true };
      const error = outcome.status === 'rejected' ? this.report(type, id, outcome.reason, retry_in) : null;
      return { id, run_at, error, retry_in };
    });
  }

  /** Gives the failure as text that PostgreSQL can store. */
  private report({ name }: JobType<unknown>, id: string, reason: unknown, retryIn: number | null): string {
    const error = String(reason).slice(0, 1_000).replaceAll('\0', '').toWellFormed();
    if (retryIn === null) this.logger.error({ msg: 'Gave up a job', type: name, id, error });
    else if (!(reason instanceof RetryLater)) this.logger.warn({ msg: 'Will try a job again', type: name, id, error });
    return error;
  }
}
