import type { JobType } from '@ropeline/jobs';
import { z } from 'zod';

const payload = z.object({
  alert_id: z.string(),
  /** The same for alerts that one mail a day is enough for. */
  topic: z.string(),
  /** Whether the limit's window is a day or more. */
  is_quota: z.boolean(),
});
export type AlertMail = z.infer<typeof payload>;

/** Queued with each alert that a workspace's owners should hear of. Whichever process can send mail runs it. */
export const ALERT_MAIL_JOB: JobType<AlertMail> = {
  name: 'usage.alert_mail',
  payload,
  timeoutSeconds: 20,
  retrySeconds: [10, 60, 600],
};
