export { Catalogue, type NamedPlan, toLimiterOverrides } from './catalogue';
export {
  ACCOUNT,
  ALL_CATEGORIES,
  type Category,
  DASHBOARD,
  FORM_PLAN,
  type FormCategory,
  overrideSchema,
  type Overrides,
  planSchema,
  policyMode,
  policyScope,
} from './catalogue-schema';
export { readCatalogue } from './read-catalogue';
