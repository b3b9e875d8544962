import type { Plan, Plans, Policy, PolicyOverride } from '@ropeline/throttler';
import { ACCOUNT, type CatalogueFile, DASHBOARD, FORM_PLAN, type Overrides, perWaitlist } from './catalogue-schema';

import { PEOPLE_POLICIES } from './people-policies';

/** Every plan has them. */
export const BUILT_IN_POLICIES: Record<string, Policy> = {
  [ACCOUNT]: { scope: 'key', limit: 600, window: 60, categories: [ACCOUNT] },
  [DASHBOARD]: { scope: 'key', limit: 1_200, window: 60, categories: [DASHBOARD] },
};

export type NamedPlan = CatalogueFile['plans'][string] & { name: string };

/** The plans that this server offers. */
export class Catalogue {
  readonly defaultPlan: string;
  readonly plans: readonly NamedPlan[];
  private readonly forms: CatalogueFile['forms'];

  constructor(file: CatalogueFile) {
    this.defaultPlan = file.default_plan;
    this.forms = file.forms;
    this.plans = Object.entries(file.plans).map(([name, plan]) => ({ name, ...plan }));
  }

  get names(): string[] {
    return this.plans.map(({ name }) => name);
  }

  find(name: string): NamedPlan | undefined {
    return this.plans.find((plan) => plan.name === name);
  }

  /** The policies that an override on this plan can name. */
  policyNames(planName: string): string[] {
    return [...Object.keys(this.find(planName)?.policies ?? {}), ...Object.keys(BUILT_IN_POLICIES)];
  }

  /** The smallest step up, among the plans that a workspace may take for itself, that eases this limit. */
  upgradeFor(planName: string, policyName: string, limit: number, sandbox: boolean): string | undefined {
    const current = this.find(planName);
    if (!current?.self_serve || !current.policies[policyName]) return undefined;

    const limitOn = ({ policies: { [policyName]: policy } }: NamedPlan) =>
      policy ? ((sandbox ? policy.sandbox_limit : undefined) ?? policy.limit) : 0;
    return this.plans
      .filter((plan) => plan.self_serve && limitOn(plan) > limit)
      .sort((a, b) => limitOn(a) - limitOn(b))[0]?.name;
  }

  /** The plans as the limiter takes them, each with the built-in policies added, and the keyless routes' plan. */
  toLimiterPlans(): Plans {
    const plans = this.plans.map(({ name, block, policies }): [string, Plan] => [
      name,
      { block, policies: { ...withLimiterSpelling(policies), ...BUILT_IN_POLICIES } },
    ]);
    const formPolicies = Object.entries(this.forms).flatMap(([category, limits]): [string, Policy][] => [
      [`form.${category}.address`, { scope: 'key', limit: limits.per_address, window: 60, categories: [category] }],
      [
        `form.${category}.waitlist`,
        { scope: 'workspace', limit: limits.per_waitlist, window: 60, categories: [perWaitlist(category)] },
      ],
    ]);
    const keyless = Object.fromEntries([...formPolicies, ...PEOPLE_POLICIES]);
    return Object.fromEntries([[FORM_PLAN, { policies: keyless }], ...plans]);
  }
}

export function toLimiterOverrides(overrides: Overrides): Record<string, PolicyOverride> | undefined {
  return Object.keys(overrides).length > 0 ? withLimiterSpelling(overrides) : undefined;
}

function withLimiterSpelling<Entry extends { sandbox_limit?: number }>(byName: Record<string, Entry>) {
  return Object.fromEntries(
    Object.entries(byName).map(([name, { sandbox_limit: sandboxLimit, ...rest }]) => [name, { ...rest, sandboxLimit }]),
  );
}
