export { ALERT_EVENTS, alertPayloadSchema } from './alert-events';
export { ALERT_MAIL_JOB, type AlertMail } from './alert-mail-job';
export { Alerts, silence } from './alerts';
export { FailedRequests } from './failed-requests';
export { Meter } from './meter';
export { IN_WORKSPACE, nameOfCaller, OWNER_COLUMNS } from './names';
export { reportUsage } from './usage-report';
export { Alert, FailedRequest, USAGE_TABLES } from './usage.entities';
export { adminUsageQuerySchema, type UsageQuery, usageQuerySchema, usageReportSchema } from './usage.schemas';
