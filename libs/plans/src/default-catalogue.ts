import type { z } from 'zod';
import { type catalogueSchema, PLAN_CATEGORIES } from './catalogue-schema';

/** Leads, and every app that a team adds. */
const HOURLY = PLAN_CATEGORIES.filter((category) => category !== 'subscribers' && category !== 'log-view');

type CatalogueInput = z.input<typeof catalogueSchema>;

interface Limits {
  hourly: number;
  subscribers: number;
  views: number;
  perSecond: number;
}

function plan({ hourly, subscribers, views, perSecond }: Limits): CatalogueInput['plans'][string] {
  return {
    self_serve: true,
    max_keys: 10,
    block: { after: 5_000, within: 60, for: 60 },
    policies: {
      hourly: { scope: 'key', limit: hourly, window: 3_600, categories: HOURLY },
      subscribers: { scope: 'key', limit: subscribers, window: 60, categories: ['subscribers'] },
      'log-view': { scope: 'key', limit: views, window: 60, categories: ['log-view'] },
      workspace: { scope: 'workspace', limit: perSecond, sandbox_limit: perSecond / 4, window: 1 },
    },
  };
}

export const DEFAULT_CATALOGUE: CatalogueInput = {
  default_plan: 'starter',
  plans: {
    starter: plan({ hourly: 1_000, subscribers: 30, views: 100, perSecond: 100 }),
    pro: plan({ hourly: 10_000, subscribers: 60, views: 200, perSecond: 100 }),
    scale: plan({ hourly: 20_000, subscribers: 120, views: 400, perSecond: 200 }),
    enterprise: {
      ...plan({ hourly: 100_000, subscribers: 1_200, views: 4_000, perSecond: 1_000 }),
      self_serve: false,
      max_keys: 100,
    },
  },
};
