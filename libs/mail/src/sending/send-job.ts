import type { JobType } from '@ropeline/jobs';
import { z } from 'zod';
import type { Allowance } from '../mail';

/** A mail that has waited longer for a connection goes back to its queue, since its job's time would run out. */
export const LONGEST_WAIT_SECONDS = 8;
export const SEND_TIMEOUT_SECONDS = 20;
/** To find out, after a failure, whether the relay is still there. */
export const CHECK_TIMEOUT_SECONDS = 2;

/** Its id is its mail's, and its queue is its priority. */
export const SEND_JOB: JobType<Allowance> = {
  name: 'mail.send',
  payload: z.object({ name: z.string(), perDay: z.int(), excess: z.enum(['drop', 'wait']) }),
  timeoutSeconds: LONGEST_WAIT_SECONDS + SEND_TIMEOUT_SECONDS + CHECK_TIMEOUT_SECONDS + 1,
  // For a recipient whom the relay puts off. An outage of the relay uses up none of these.
  retrySeconds: [5, 20, 60, 300, 900, 3_600, 7_200, 14_400, 28_800, 32_400],
};
