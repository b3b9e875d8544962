import { ApiError } from '@ropeline/errors';
import type { Caller } from '@ropeline/throttler';
import type { Catalogue, NamedPlan } from './catalogue';
import { type Cap, CAPS } from './catalogue-schema';
import { workspaceOf } from './dashboard-caller';

export interface Upgrade {
  plan: string;
  url: string;
}

interface Holder {
  id: string;
  plan: string;
}

/** Finds the plan that would help a workspace that has run into a limit. */
export class Upgrades {
  /** @param dashboard Known once the server listens. */
  constructor(
    private readonly catalogue: Catalogue,
    private readonly dashboard: { readonly origin: string },
  ) {}

  /** It names the workspace, so that someone who belongs to several does not pay for the wrong one. */
  urlFor(workspaceId: string): string {
    return this.catalogue.file.upgrade_url ?? `${this.dashboard.origin}/#/plans?workspace=${workspaceId}`;
  }

  forPolicy(caller: Caller, name: string): Upgrade | undefined {
    const { plan, overrides, sandbox } = caller;
    // An override follows the workspace from plan to plan.
    const override = overrides?.[name];
    if (((sandbox ? override?.sandboxLimit : undefined) ?? override?.limit) !== undefined) return undefined;
    return this.find({ id: workspaceOf(caller), plan }, ({ policies: { [name]: policy } }) =>
      policy?.mode === 'enforce' ? ((sandbox ? policy.sandbox_limit : undefined) ?? policy.limit) : undefined,
    );
  }

  forCap(workspace: Holder, cap: Cap | 'max_keys'): Upgrade | undefined {
    return this.find(workspace, (plan) => plan[cap]);
  }

  /** The error for a write that would pass the cap of the workspace's plan. */
  capError(workspace: Holder, cap: Cap, limit: number): ApiError {
    const upgrade = this.forCap(workspace, cap);
    return new ApiError('PLAN_LIMIT_REACHED', `The ${workspace.plan} plan allows ${describeCap(cap, limit)}.`, {
      details: { cap, limit, upgrade_url: upgrade?.url },
      suggestion: upgrade && `Make room, or upgrade to the ${upgrade.plan} plan.`,
    });
  }

  /** The smallest step up. A plan that lacks the limit counts only if it comes later, since it may be a lesser one. */
  private find(workspace: Holder, limitOn: (plan: NamedPlan) => number | undefined): Upgrade | undefined {
    const { plans } = this.catalogue;
    const place = plans.findIndex(({ name }) => name === workspace.plan);
    const current = plans[place];
    const limit = current && limitOn(current);
    if (!current || limit === undefined) return undefined;

    const [best] = plans
      .map((plan, index) => ({ plan, limit: limitOn(plan) ?? (index > place ? Number.MAX_VALUE : 0) }))
      .filter((each) => each.limit > limit && this.isWithinReach(current, each.plan))
      .sort((a, b) => a.limit - b.limit);
    return best && { plan: best.plan.name, url: this.urlFor(workspace.id) };
  }

  private isWithinReach(from: NamedPlan, to: NamedPlan): boolean {
    // An operator with a page of their own sells plans in their own way.
    if (this.catalogue.file.upgrade_url) return true;
    return to.stripe_price ? this.catalogue.isOnOffer(from) : isSelfServe(from) && isSelfServe(to);
  }
}

/** Whether a workspace may move itself to and from the plan, with no payment. */
export function isSelfServe({ self_serve, stripe_price }: NamedPlan): boolean {
  return self_serve && !stripe_price;
}

/** "5,000 leads", "1 member". */
export function describeCap(cap: Cap, limit: number): string {
  return `${limit.toLocaleString('en')} ${limit === 1 ? CAPS[cap].replace(/s\b/, '') : CAPS[cap]}`;
}
