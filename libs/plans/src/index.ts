export { Catalogue, type NamedPlan, pricesOf, toLimiterOverrides } from './catalogue';
export {
  ACCOUNT,
  ALL_CAPS,
  ALL_CATEGORIES,
  type Cap,
  CAPS,
  type CatalogueFile,
  catalogueSchema,
  DASHBOARD,
  FORM_CATEGORIES,
  FORM_PLAN,
  type FormCategory,
  overrideSchema,
  type Overrides,
  perWaitlist,
  PLAN_CATEGORIES,
  planSchema,
  policyAlgorithm,
  policyMode,
  policyScope,
  policyWindow,
} from './catalogue-schema';
export { dashboardCaller, isDashboardCaller, isOwnQuota } from './dashboard-caller';
export { meaningFaults, readCatalogue } from './read-catalogue';
export { describeCap, isSelfServe, Upgrades } from './upgrades';
export type { PeopleCategory } from './people-policies';
