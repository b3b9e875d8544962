export { ALERT_EVENTS, alertPayloadSchema } from './alert-events';
export { Alerts } from './alerts';
export { Meter } from './meter';
export { reportUsage, type UsageQuery, usageQuerySchema, usageReportSchema } from './usage-report';
export { Alert, USAGE_TABLES } from './usage.entities';
