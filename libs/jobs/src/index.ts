export { enqueue, enqueueSql } from './enqueue';
export { type Job, type JobType, Postponed, RetryLater } from './job';
export { JobWorker } from './job-worker';
export { JOBS_TABLES } from './queued-job.entity';
