import type { JobType } from '@ropeline/jobs';
import { z } from 'zod';
import { SEND_TIMEOUT_SECONDS } from './sender';

/** Its id is its delivery's, and its queue is its webhook, so that a slow endpoint delays no other. */
export const DELIVERY_JOB: JobType<object> = {
  name: 'webhooks.deliver',
  payload: z.object({}),
  timeoutSeconds: SEND_TIMEOUT_SECONDS + 3,
  // A little over a day in all.
  retrySeconds: [5, 30, 120, 600, 1_800, 3_600, 7_200, 14_400, 28_800, 32_400],
  largestRound: 100,
};
