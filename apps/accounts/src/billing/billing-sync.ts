import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { Inject, Injectable, Logger, type OnApplicationBootstrap } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { LiveCatalogue, Workspace, WorkspacesService } from '@ropeline/auth';
import { NamedLocks, runAll } from '@ropeline/database';
import { ApiError } from '@ropeline/errors';
import { JobWorker, Postponed, RetryLater } from '@ropeline/jobs';
import { Catalogue } from '@ropeline/plans';
import { Quotas } from '@ropeline/platform';
import type Stripe from 'stripe';
import type { Repository } from 'typeorm';
import { BillingAccount } from './billing-account.entity';
import { isGranted, standingOf } from './standing';
import { isMissing, isStripeError, STRIPE } from './stripe-client';
import { closeCheckouts, hasEnded, readSubscriptions, type Subscription } from './subscriptions';
import { secondsToNextSync, SYNC_JOB, syncSoon } from './sync-job';

const LOCK_WAIT_MS = 20_000;
const LOCK_POLL_MS = 50;

/** Keeps each workspace on the plan that it pays for. Events, the return page and a timer all lead to the one `sync`. */
@Injectable()
export class BillingSync implements OnApplicationBootstrap {
  private readonly logger = new Logger('Billing');

  constructor(
    @Inject(STRIPE) private readonly stripe: Stripe | null,
    @InjectRepository(BillingAccount) private readonly accounts: Repository<BillingAccount>,
    private readonly workspaces: WorkspacesService,
    private readonly catalogue: Catalogue,
    private readonly live: LiveCatalogue,
    private readonly quotas: Quotas,
    private readonly locks: NamedLocks,
    worker: JobWorker,
  ) {
    if (stripe) worker.handle(SYNC_JOB, ({ payload }) => this.follow(payload.workspace_id));
  }

  /** A new key or a new catalogue may have mended what was wrong. */
  async onApplicationBootstrap(): Promise<void> {
    if (!this.stripe) return;
    const retry = () => runAll(this.accounts.manager, [syncSoon('problem IS NOT NULL')]);
    // Failing that, their own timers come.
    this.catalogue.onChange(() => void retry().catch(() => undefined));
    await retry();
  }

  /** Runs work that nothing else does for this workspace at Stripe meanwhile, in any process. It holds no connection. */
  async inTurn<Result>(workspaceId: string, work: () => Promise<Result>): Promise<Result> {
    for (const end = performance.now() + LOCK_WAIT_MS; performance.now() < end; await sleep(LOCK_POLL_MS)) {
      const release = await this.locks.tryLock(`billing ${workspaceId}`);
      if (release) return work().finally(release);
    }
    throw new ApiError(
      'SERVICE_UNAVAILABLE',
      "Stripe is slow to answer an earlier call about this workspace's billing.",
    );
  }

  /** Reads the customer's subscriptions, and gives them once the plan that follows holds everywhere. Call it in turn. */
  async sync(account: BillingAccount): Promise<Subscription[]> {
    const id = account.workspace_id;
    const subscriptions = await this.subscriptionsOf(account);
    const before = await this.accounts.manager.findOneBy(Workspace, { id });
    if (!before) return subscriptions;
    if (!this.live.isCurrent(before.plan)) await this.live.refresh();

    const standingFor = (workspace: Workspace) => standingOf(this.catalogue, subscriptions, workspace, account.plan);
    let standing = standingFor(before);
    if (isDeepStrictEqual(standing.workspace, { plan: before.plan, period_start: before.period_start })) {
      await this.accounts.update({ workspace_id: id }, standing.account);
    } else {
      // The billing day may change, and the month's counts must follow.
      await this.quotas.reconcile(await this.workspaces.callersOf(before));
      const after = await this.workspaces.revise(
        { principal: { type: 'billing' }, workspaceId: undefined, commitWith: [] },
        id,
        async (workspace, manager) => {
          standing = standingFor(workspace);
          await manager.update(BillingAccount, { workspace_id: id }, standing.account);
          return standing.workspace;
        },
      );
      await this.quotas.reconcile(await this.workspaces.callersOf(after));
    }
    this.tellIfNew(account, standing.account.problem);
    Object.assign(account, standing.account);
    return subscriptions;
  }

  /**
   * Stripe knows no customer that was deleted or made with test keys, but nor does a key for the wrong account. So one that had
   * a subscription is taken to have none only once the operator has moved its workspace from the bought plan to the default.
   */
  private async subscriptionsOf(account: BillingAccount): Promise<Subscription[]> {
    const { workspace_id: id, customer_id, period_end, plan } = account;
    try {
      return customer_id ? await readSubscriptions(this.stripe!, customer_id) : [];
    } catch (error) {
      if (!isMissing(error)) throw error;
      if (!period_end) return [];
      if (plan && (await this.accounts.manager.existsBy(Workspace, { id, plan: this.catalogue.defaultPlan })))
        return [];
      throw error;
    }
  }

  private async follow(workspace_id: string): Promise<void> {
    const seconds = await this.inTurn(workspace_id, async () => {
      const account = await this.accounts.findOneBy({ workspace_id });
      if (!account) return undefined;
      try {
        const workspace = await this.accounts.manager.findOneBy(Workspace, { id: workspace_id });
        if (workspace) {
          if (isGranted(this.catalogue, workspace.plan, account.plan)) await this.withdrawCheckouts(account);
          await this.sync(account);
          return secondsToNextSync(account);
        }
        await this.close(account);
        return undefined;
      } catch (error) {
        if (!isStripeError(error)) throw error;
        const problem = `Stripe could not be asked, so nothing has changed: ${error.message}`;
        await this.accounts.update({ workspace_id }, { problem });
        this.tellIfNew(account, problem);
        throw new RetryLater(problem);
      }
    });
    if (seconds !== undefined) throw new Postponed(seconds);
  }

  /** One that was opened before a grant would take money and change nothing. */
  private async withdrawCheckouts({ customer_id }: BillingAccount): Promise<void> {
    if (!customer_id) return;
    await closeCheckouts(this.stripe!, customer_id).catch((error: unknown) => {
      if (!isMissing(error)) throw error;
    });
  }

  /** A deleted workspace pays nothing more. */
  private async close({ workspace_id, customer_id }: BillingAccount): Promise<void> {
    const stripe = this.stripe!;
    try {
      if (customer_id) await closeCheckouts(stripe, customer_id);
      const subscriptions = customer_id ? await readSubscriptions(stripe, customer_id) : [];
      for (const { id } of subscriptions.filter((each) => !hasEnded(each))) await stripe.subscriptions.cancel(id);
    } catch (error) {
      // A key for the wrong account knows no customer either, so only one without a subscription may be missing.
      if (!isMissing(error) || (await this.accounts.findOneByOrFail({ workspace_id })).period_end) throw error;
    }
    await this.accounts.delete({ workspace_id });
  }

  private tellIfNew({ workspace_id, customer_id, problem: known }: BillingAccount, problem: string | null): void {
    if (problem && problem !== known) this.logger.error({ msg: problem, workspace_id, customer_id });
  }
}
