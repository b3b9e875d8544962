import { algorithmOf, type Plan, type Plans, type Policy, type PolicyOverride } from '@ropeline/throttler';
import type { z } from 'zod';
import {
  ACCOUNT,
  type CatalogueFile,
  DASHBOARD,
  FORM_PLAN,
  type Overrides,
  perWaitlist,
  PLAN_CATEGORIES,
  type planSchema,
} from './catalogue-schema';

import { PEOPLE_POLICIES } from './people-policies';

/** Every plan has them. */
export const BUILT_IN_POLICIES: Record<string, Policy> = {
  [ACCOUNT]: { scope: 'key', limit: 600, window: 60, categories: [ACCOUNT] },
  [DASHBOARD]: { scope: 'key', limit: 1_200, window: 60, categories: [DASHBOARD] },
};

export type NamedPlan = z.output<typeof planSchema> & { name: string };

/** The plans that this server offers. They can be replaced while it runs, so keep nothing that was read from here. */
export class Catalogue {
  file!: CatalogueFile;
  plans!: readonly NamedPlan[];

  private readonly listeners: (() => void)[] = [];

  /** @param isBuiltIn Whether these are the default plans, which the operator did not write. */
  constructor(
    file: CatalogueFile,
    readonly isBuiltIn = false,
  ) {
    this.replace(file);
  }

  replace(file: CatalogueFile): void {
    this.file = file;
    this.plans = Object.entries(file.plans).map(([name, plan]) => ({
      name,
      ...plan,
      policies: mapValues(plan.policies, ({ categories = [...PLAN_CATEGORIES], ...policy }) => {
        return { ...policy, algorithm: algorithmOf(policy), categories };
      }),
    }));
    for (const listener of this.listeners) listener();
  }

  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  get defaultPlan(): string {
    return this.file.default_plan;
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

  soldAt(priceId: string): NamedPlan | undefined {
    return this.plans.find((plan) => pricesOf(plan).includes(priceId));
  }

  /** Whether a workspace can be on the plan without paying, and without the operator's word. */
  isFree({ name, self_serve, stripe_price }: NamedPlan): boolean {
    return name === this.defaultPlan || (self_serve && !stripe_price);
  }

  /** Whether a workspace can be on the plan without the operator's word. */
  isOnOffer(plan: NamedPlan): boolean {
    return plan.stripe_price !== undefined || this.isFree(plan);
  }

  /** The plans as the limiter takes them, each with the built-in policies added, and the keyless routes' plan. */
  toLimiterPlans(): Plans {
    const plans = this.plans.map(({ name, block, policies }): [string, Plan] => [
      name,
      { block, policies: { ...mapValues(policies, toLimiterPolicy), ...BUILT_IN_POLICIES } },
    ]);
    const formPolicies = Object.entries(this.file.forms).flatMap(([category, limits]): [string, Policy][] => [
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

export function pricesOf({ stripe_price, former_stripe_prices = [] }: NamedPlan): string[] {
  return stripe_price ? [stripe_price, ...former_stripe_prices] : former_stripe_prices;
}

export function toLimiterOverrides(overrides: Overrides): Record<string, PolicyOverride> | undefined {
  return Object.keys(overrides).length > 0 ? mapValues(overrides, withLimiterSpelling) : undefined;
}

/** A month's quota is what a plan sells, so the sandbox draws on it too, unless it is given a limit of its own. */
function toLimiterPolicy(policy: NamedPlan['policies'][string]): Policy {
  return { ...withLimiterSpelling(policy), includesSandbox: policy.window === 'month' };
}

function withLimiterSpelling<Entry extends { sandbox_limit?: number }>({ sandbox_limit, ...rest }: Entry) {
  return { ...rest, sandboxLimit: sandbox_limit };
}

function mapValues<From, To>(byName: Record<string, From>, change: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(byName).map(([name, value]) => [name, change(value)]));
}
