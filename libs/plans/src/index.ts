export { Catalogue, type NamedPlan, toLimiterOverrides } from './catalogue';
export {
  ACCOUNT,
  type Category,
  overrideSchema,
  type Overrides,
  PLAN_CATEGORIES,
  planSchema,
  policyMode,
  policyScope,
} from './catalogue-schema';
export { readCatalogue } from './read-catalogue';
