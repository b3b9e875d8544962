import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { newId, type Page, type Purge, Purger, write, type WriteContext } from '@ropeline/database';
import { ApiError, found, invalid } from '@ropeline/errors';
import { Events, publish } from '@ropeline/events';
import { mergeMetadata, type Metadata, metadataSizeFault, newEtag } from '@ropeline/fields';
import { Catalogue, isSelfServe, type NamedPlan, type Overrides, Upgrades } from '@ropeline/plans';
import type { Caller } from '@ropeline/throttler';
import { DataSource, type EntityManager, IsNull, type Repository } from 'typeorm';
import { z } from 'zod';
import { AccessChanges } from '../access/access-changes';
import type { Author } from '../audit/actor';
import { audit } from '../audit/audit-trail';
import { ApiKey } from '../keys/api-key.entity';
import { type IssuedKey, KeyIssuer } from '../keys/key-issuer';
import { ENVIRONMENTS, type Operator, type RequestContext } from '../principal';
import { ROLES } from '../roles';
import { auditChanges } from './audit-changes';
import { callerOf } from './caller-of';
import { listWorkspaces, type WorkspaceQuery } from './list-workspaces';
import { LiveCatalogue } from './live-catalogue';
import { lockWorkspace } from './lock-workspace';
import { refreshSearchText } from './search-text';
import { countWorkspace } from './workspace-count';
import { Tenant, Workspace } from './workspace.entities';

export const PLAN_EVENTS = new Events({
  'plan.changed': {
    scope: 'account:read',
    payload: z.object({ workspace_id: z.string(), plan: z.string(), previous_plan: z.string() }),
  },
});

export interface NewWorkspace extends Partial<Pick<Workspace, 'plan' | 'external_id' | 'metadata' | 'founder'>> {
  name: string;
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
  external_id?: string | null;
  metadata?: Metadata | null;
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
    return write(this.dataSource, context, (manager) => this.createIn(manager, context, workspace));
  }

  /** Makes a workspace with its first key, which has every scope. */
  async createIn(
    manager: EntityManager,
    by: Author,
    { name, plan: wanted, external_id = null, metadata = {}, founder = null }: NewWorkspace,
  ): Promise<CreatedWorkspace> {
    await this.liveCatalogue.hold(manager);
    const plan = this.planNamed(wanted ?? this.catalogue.defaultPlan).name;
    const now = new Date();
    const workspace = {
      id: newId('ws'),
      name,
      external_id,
      metadata,
      founder,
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
    await manager.insert(Workspace, workspace as Omit<Workspace, 'metadata'>);
    await refreshSearchText(manager, workspace);
    const target = { id: workspace.id, name };
    await audit(manager, by, { action: 'workspace.created', workspaceId: workspace.id, target, details: { plan } });
    const tenants = ENVIRONMENTS.map((environment) =>
      manager.create(Tenant, { workspace_id: workspace.id, environment }),
    );
    await manager.insert(Tenant, tenants);
    await countWorkspace(manager, workspace.id, 1);
    const grant = { name: 'First key', environment: 'production', scopes: ROLES.owner, expires_at: null } as const;
    return {
      ...workspace,
      key: await this.issuer.issue(manager, by, workspace.id, grant),
      productionTenantId: tenants[0]!.id,
    };
  }

  list(context: RequestContext<Operator>, query: WorkspaceQuery): Promise<Page<Workspace>> {
    return listWorkspaces(context, this.workspaces, query);
  }

  async get(_context: RequestContext<Operator>, id: string): Promise<Workspace> {
    return found(await this.workspaces.findOneBy({ id }), 'workspace');
  }

  update(context: RequestContext<Operator>, id: string, patch: WorkspacePatch, ifMatch?: string): Promise<Workspace> {
    return this.revise(context, id, () => patch, ifMatch);
  }

  /** Changes a workspace as `decide` says, which sees it and the catalogue as they will stand until the commit. */
  revise(
    context: WriteContext & Author,
    id: string,
    decide: (stored: Workspace, manager: EntityManager) => WorkspacePatch | Promise<WorkspacePatch>,
    ifMatch?: string,
  ): Promise<Workspace> {
    return this.changes.make(context, id, async (manager) => {
      await this.liveCatalogue.hold(manager);
      const stored = await lockWorkspace(manager, id, ifMatch);
      return this.applyPatch(manager, context, stored, await decide(stored, manager));
    });
  }

  /** Its keys and all its data go with it. */
  async delete(context: RequestContext<Operator>, id: string, ifMatch?: string): Promise<Workspace> {
    const deleted = await this.changes.make(context, id, async (manager) => {
      const workspace = await lockWorkspace(manager, id, ifMatch);
      await manager.softDelete(Workspace, { id });
      await countWorkspace(manager, id, -1);
      await audit(manager, context, { action: 'workspace.deleted', target: { id, name: workspace.name } });
      return workspace;
    });
    await this.purge(context, deleted);
    return deleted;
  }

  /** All whom the limiter may know by this workspace. A sign-in can use its key in either environment. */
  async callersOf(workspace: Workspace): Promise<Caller[]> {
    const keys = await this.dataSource.manager.findBy(ApiKey, { workspace_id: workspace.id, revoked_at: IsNull() });
    // The workspace's own id stands for its members.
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
        suggestion:
          "Cancel on the page that POST /v1/billing/portal gives. If the plan was granted, ask this server's operator.",
      });
    }
    const closed = [to, from].find((plan) => !isSelfServe(plan));
    if (!closed) return;
    throw new ApiError('PLAN_REQUIRED', `Only the operator can move a workspace to or from the ${closed.name} plan.`, {
      suggestion: "Contact this server's operator.",
    });
  }

  private async applyPatch(
    manager: EntityManager,
    by: Author,
    stored: Workspace,
    patch: WorkspacePatch,
  ): Promise<Workspace> {
    const { name = stored.name, plan = stored.plan, suspended = stored.suspended } = patch;
    const { external_id = stored.external_id, period_start = stored.period_start } = patch;
    this.planNamed(plan);
    const overrides = this.mergeOverrides(plan, stored.overrides, patch.overrides);
    const metadata = mergeMetadata(stored.metadata, patch.metadata);
    const tooLarge = metadataSizeFault(metadata);
    if (tooLarge) throw invalid('metadata', tooLarge);
    const settings = { name, plan, suspended, overrides, period_start, external_id, metadata };
    if (isDeepStrictEqual({ ...stored, ...settings }, { ...stored })) return stored;

    const limitsChange = !isDeepStrictEqual(
      [plan, overrides, period_start],
      [stored.plan, stored.overrides, stored.period_start],
    );
    const limits_revision = stored.limits_revision + Number(limitsChange);
    const changed = { ...settings, limits_revision, updated_at: new Date(), etag: newEtag() };
    await manager.update(Workspace, { id: stored.id }, changed as Omit<typeof changed, 'metadata'>);
    if (name !== stored.name || external_id !== stored.external_id)
      await refreshSearchText(manager, { ...stored, ...changed });
    await auditChanges(manager, by, stored, { ...stored, ...changed });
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
