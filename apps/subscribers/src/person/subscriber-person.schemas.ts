import { BY_ID, pageParameters, type Sort } from '@ropeline/database';
import { mailSchema, suppressionSchema } from '@ropeline/mail';
import { personQuerySchema, tracesSchema } from '@ropeline/personal-data';
import { z } from 'zod';
import { subscriberSchema } from '../subscribers/subscriber.schemas';

export const subscriptionSchema = subscriberSchema
  .extend({ waitlist: z.string().describe("The waitlist's key.") })
  .meta({ id: 'WaitlistSubscriber' });
export type Subscription = z.infer<typeof subscriptionSchema>;

export const BY_DATE = {
  date: { terms: [{ sql: 'joined_at', type: 'timestamptz' }, BY_ID], direction: 'desc' },
} satisfies Record<string, Sort>;

export const subscriptionQuerySchema = personQuerySchema.extend(pageParameters(BY_DATE));
export type SubscriptionQuery = z.output<typeof subscriptionQuerySchema>;

export const personSchema = z
  .object({
    subscribers: z.array(subscriptionSchema),
    mails: z.array(mailSchema),
    suppression: suppressionSchema.nullable(),
    ...tracesSchema.shape,
  })
  .meta({ id: 'PersonAsSubscriber' });
