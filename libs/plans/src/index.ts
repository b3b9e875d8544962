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
  policyMode,
  policyScope,
} from './catalogue-schema';
export { dashboardCaller, isDashboardCaller } from './dashboard-caller';
export { readCatalogue } from './read-catalogue';
