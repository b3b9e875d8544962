import { queryInteger } from '@ropeline/fields';
import { importQuerySchema } from '@ropeline/transfer';
import type { z } from 'zod';
import { MAX_POINTS } from '../ranking/rank-key';

export const subscriberImportQuerySchema = importQuerySchema.extend({
  add_points: queryInteger(0, MAX_POINTS)
    .optional()
    .describe("Added to another tool's points. Default: what lifts the fewest to the waitlist's `signup_points`."),
});
export type SubscriberImportQuery = z.output<typeof subscriberImportQuerySchema>;
