export { ALERT_TYPES, Alerts } from './alerts';
export { Meter } from './meter';
export { reportUsage, type UsageQuery, usageQuerySchema, usageReportSchema } from './usage-report';
export { usageSchema } from './usage.schema';
