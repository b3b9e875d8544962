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
  planSchema,
  policyMode,
  policyScope,
} from './catalogue-schema';
export { readCatalogue } from './read-catalogue';
