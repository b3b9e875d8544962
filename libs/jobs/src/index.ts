export { enqueue, enqueueSql } from './enqueue';
export { type Job, type JobType, RetryLater } from './job';
export { JobWorker } from './job-worker';
export { JOBS_TABLES } from './queued-job.entity';
