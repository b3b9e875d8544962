export { Catalogue, type NamedPlan, toLimiterOverrides } from './catalogue';
export {
  ACCOUNT,
  ALL_CATEGORIES,
  DASHBOARD,
  FORM_CATEGORIES,
  FORM_PLAN,
  type FormCategory,
  overrideSchema,
  type Overrides,
  perWaitlist,
  planSchema,
  policyAlgorithm,
  policyMode,
  policyScope,
  policyWindow,
} from './catalogue-schema';
export { dashboardCaller, isDashboardCaller } from './dashboard-caller';
export type { PeopleCategory } from './people-policies';
export { readCatalogue } from './read-catalogue';
