export { enqueue, enqueueSql } from './enqueue';
export { type Job, type JobType, NO_TENANT, Postponed, RetryLater } from './job';
export { countJobs } from './job-store';
export { JobWorker } from './job-worker';
export { JOBS_TABLES } from './queued-job.entity';
