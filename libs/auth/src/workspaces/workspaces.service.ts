import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import {
  BY_CREATION,
  BY_ID,
  Conditions,
  newId,
  type Page,
  type PageQuery,
  paginate,
  type Purge,
  Purger,
  type Sort,
  write,
  type WriteContext,
} from '@ropeline/database';
import { ApiError, found, invalid } from '@ropeline/errors';
import { Events, publish } from '@ropeline/events';
import { newEtag } from '@ropeline/fields';
import { Catalogue, isSelfServe, type NamedPlan, type Overrides, Upgrades } from '@ropeline/plans';
import type { Caller } from '@ropeline/throttler';
import { DataSource, type EntityManager, IsNull, type Repository } from 'typeorm';
import { z } from 'zod';
import { AccessChanges } from '../access/access-changes';
import { ApiKey } from '../keys/api-key.entity';
import { type IssuedKey, KeyIssuer } from '../keys/key-issuer';
import { ENVIRONMENTS, type Operator, type RequestContext } from '../principal';
import { ROLES } from '../roles';

import { callerOf } from './caller-of';
import { LiveCatalogue } from './live-catalogue';
import { lockWorkspace } from './lock-workspace';
import { Tenant, Workspace } from './workspace.entities';

export const PLAN_EVENTS = new Events({
  'plan.changed': {
    scope: 'account:read',
    payload: z.object({ workspace_id: z.string(), plan: z.string(), previous_plan: z.string() }),
  },
});

export const WORKSPACE_SORTS = {
  ...BY_CREATION,
  name: { terms: [{ sql: 'lower(name)', type: 'text' }, BY_ID], direction: 'asc' },
} satisfies Record<string, Sort>;

export interface NewWorkspace {
  name: string;
  plan?: string;
}

export interface CreatedWorkspace extends Workspace {
  key: IssuedKey;
  productionTenantId: number;
}

export interface WorkspacePatch {
  name?: string;
  plan?: string;
  period_start?: Date | null;
  suspended?: boolean;
  overrides?: Record<string, Overrides[string] | null> | null;
}

@Injectable()
export class WorkspacesService {
  private readonly purge: Purge<Workspace>;

  constructor(
    private readonly dataSource: DataSource,
    @InjectRepository(Workspace) private readonly workspaces: Repository<Workspace>,
    private readonly catalogue: Catalogue,
    private readonly liveCatalogue: LiveCatalogue,
    private readonly upgrades: Upgrades,
    private readonly issuer: KeyIssuer,
    private readonly changes: AccessChanges,
    purger: Purger,
  ) {
    this.purge = purger.of(Workspace);
  }

  

  create(context: RequestContext<Operator>, workspace: NewWorkspace): Promise<CreatedWorkspace> {
    return write(this.dataSource, context, (manager) => this.createIn(manager, workspace));
  }

  /** Makes a workspace with its first key, which has every scope. */
  async createIn(
    manager: EntityManager,
    { name, plan: wanted }: NewWorkspace,
  ): Promise<CreatedWorkspace> {
    await this.liveCatalogue.hold(manager);
    const plan = this.planNamed(wanted ?? this.catalogue.defaultPlan).name;
    const now = new Date();
    const workspace = {
      id: newId('ws'),
      name,
      plan,
      suspended: false,
      overrides: {},
      limits_revision: 0,
      period_start: null,
      created_at: now,
      updated_at: now,
      etag: newEtag(),
      deleted_at: null,
    };
    await manager.insert(Workspace, workspace);
    const tenants = ENVIRONMENTS.map((environment) =>
      manager.create(Tenant, { workspace_id: workspace.id, environment }),
    );
    await manager.insert(Tenant, tenants);
    const grant = { name: 'First key', environment: 'production', scopes: ROLES.owner, expires_at: null } as const;
    return {
      ...workspace,
      key: await this.issuer.issue(manager, workspace.id, grant),
      productionTenantId: tenants[0]!.id,
    };
  }

  list(context: RequestContext<Operator>, query: PageQuery<keyof typeof WORKSPACE_SORTS>): Promise<Page<Workspace>> {
    return paginate(context, this.workspaces, { where: new Conditions(), sorts: WORKSPACE_SORTS }, query);
  }

  async get(_context: RequestContext<Operator>, id: string): Promise<Workspace> {
    return found(await this.workspaces.findOneBy({ id }), 'workspace');
  }

  update(context: RequestContext<Operator>, id: string, patch: WorkspacePatch, ifMatch?: string): Promise<Workspace> {
    return this.revise(context, id, () => patch, ifMatch);
  }

  /** Changes a workspace as `decide` says, which sees it and the catalogue as they will stand until the commit. */
  revise(
    context: WriteContext,
    id: string,
    decide: (stored: Workspace, manager: EntityManager) => WorkspacePatch | Promise<WorkspacePatch>,
    ifMatch?: string,
  ): Promise<Workspace> {
    return this.changes.make(context, id, async (manager) => {
      await this.liveCatalogue.hold(manager);
      const stored = await lockWorkspace(manager, id, ifMatch);
      return this.applyPatch(manager, stored, await decide(stored, manager));
    });
  }

  /** Its keys and all its data go with it. */
  async delete(context: RequestContext<Operator>, id: string, ifMatch?: string): Promise<Workspace> {
    const deleted = await this.changes.make(context, id, async (manager) => {
      const workspace = await lockWorkspace(manager, id, ifMatch);
      await manager.softDelete(Workspace, { id });
      return workspace;
    });
    await this.purge(context, deleted);
    return deleted;
  }

  /** All whom the limiter may know by this workspace. A sign-in can use its key in either environment. */
  async callersOf(workspace: Workspace): Promise<Caller[]> {
    const keys = await this.dataSource.manager.findBy(ApiKey, { workspace_id: workspace.id, revoked_at: IsNull() });
    // The workspace's own id reaches the shared counters where no key is left.
    return [...new Set([workspace.id, ...keys.map(({ quota_id }) => quota_id)])].flatMap((quotaId) =>
      ENVIRONMENTS.map((environment) => callerOf(workspace, quotaId, environment)),
    );
  }

  /** A workspace's own move between self-serve plans. */
  async changePlan(context: RequestContext, planName: string): Promise<NamedPlan> {
    const {
      environment,
      workspace: { id },
    } = context.principal;
    if (environment === 'sandbox') throw new ApiError('INSUFFICIENT_SCOPE', 'A sandbox key cannot change the plan.');
    await this.revise(context, id, (workspace) => {
      if (workspace.plan !== planName) this.assertMayMove(id, this.planNamed(workspace.plan), this.planNamed(planName));
      return { plan: planName };
    });
    return this.planNamed(planName);
  }

  private assertMayMove(id: string, from: NamedPlan, to: NamedPlan): void {
    if (to.stripe_price) {
      throw new ApiError('PAYMENT_REQUIRED', `The ${to.name} plan has a price.`, {
        details: { plan: to.name, upgrade_url: this.upgrades.urlFor(id) },
      });
    }
    if (from.stripe_price && this.catalogue.isFree(to)) {
      throw new ApiError('PLAN_REQUIRED', `A workspace leaves the ${from.name} plan by cancelling its subscription.`, {
        suggestion: "Cancel on the page that POST /v1/billing/portal gives. If the plan was granted, ask this server's operator.",
      });
    }
    const closed = [to, from].find((plan) => !isSelfServe(plan));
    if (!closed) return;
    throw new ApiError('PLAN_REQUIRED', `Only the operator can move a workspace to or from the ${closed.name} plan.`, {
      suggestion: "Contact this server's operator.",
    });
  }

  private async applyPatch(manager: EntityManager, stored: Workspace, patch: WorkspacePatch): Promise<Workspace> {
    const { name = stored.name, plan = stored.plan, suspended = stored.suspended, period_start = stored.period_start } = patch;
    this.planNamed(plan);
    const overrides = this.mergeOverrides(plan, stored.overrides, patch.overrides);
    const limitsChange = !isDeepStrictEqual([plan, overrides, period_start], [stored.plan, stored.overrides, stored.period_start]);
    if (!limitsChange && name === stored.name && suspended === stored.suspended) return stored;

    const limits_revision = stored.limits_revision + Number(limitsChange);
    const changed = { name, plan, suspended, overrides, limits_revision, period_start, updated_at: new Date(), etag: newEtag() };
    await manager.update(Workspace, { id: stored.id }, changed);
    if (plan !== stored.plan) await this.announcePlan(manager, stored, plan);
    return Object.assign(stored, changed);
  }

  private async announcePlan(
    manager: EntityManager,
    { id, plan: previous_plan }: Workspace,
    plan: string,
  ): Promise<void> {
    const tenants = await manager.findBy(Tenant, { workspace_id: id });
    const data = { workspace_id: id, plan, previous_plan };
    await publish(manager, ...tenants.map((tenant) => PLAN_EVENTS.create('plan.changed', tenant.id, data)));
  }

  private mergeOverrides(plan: string, stored: Overrides, patch: WorkspacePatch['overrides'] = {}): Overrides {
    if (patch === null) return {};
    const merged = new Map(Object.entries(stored));
    const policies = this.catalogue.policyNames(plan);
    for (const [policy, override] of Object.entries(patch)) {
      // One left from an earlier plan may stay, so that what was read can be sent back.
      if (override && !policies.includes(policy) && !merged.has(policy)) {
        throw invalid(`overrides.${policy}`, `Must be a policy of the ${plan} plan: ${policies.join(', ')}`);
      }
      if (override) merged.set(policy, override);
      else merged.delete(policy);
    }
    return Object.fromEntries(merged);
  }

  private planNamed(name: string): NamedPlan {
    const plan = this.catalogue.find(name);
    if (!plan) throw invalid('plan', `Must be one of: ${this.catalogue.names.join(', ')}`);
    return plan;
  }
}
