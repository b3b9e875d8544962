import { Body, Controller, Post } from '@nestjs/common';
import type { RequestContext } from '@ropeline/auth';
import {
  abridgeBatch,
  BATCH_BODY_LIMIT,
  batchPresenter,
  batchReplyOf,
  ifMatchField,
  operationsOf,
} from '@ropeline/batches';
import { withoutErrors } from '@ropeline/errors';
import { text } from '@ropeline/fields';
import { Context, Endpoint } from '@ropeline/platform';
import { z } from 'zod';
import { signedUpSchema, signUpSchema, subscriberPatchSchema } from '../subscribers/subscriber.schemas';
import { SubscribersService } from '../subscribers/subscribers.service';
import { WaitlistsService } from '../waitlists/waitlists.service';
import { newcomerOf, type SubscriberOperation, type SubscriberOutcome, targetOf } from '../writing/operations';
import { SubscriberWriter } from '../writing/subscriber-writer';

const target = {
  id: text(320).optional().describe("The subscriber's id or email."),
  email: text(320).optional(),
  if_match: ifMatchField,
};

const operationSchema = z
  .discriminatedUnion('op', [
    z.strictObject({ op: z.literal('sign_up'), data: signUpSchema }),
    z.strictObject({ op: z.literal('update'), ...target, data: subscriberPatchSchema }),
    z.strictObject({ op: z.literal('delete'), ...target }),
  ])
  .transform((operation, { issues }): SubscriberOperation => {
    if (operation.op === 'sign_up') return { op: 'sign_up', data: newcomerOf(operation.data), isInBatch: true };
    const who = operation.id ?? operation.email ?? '';
    if (!who)
      issues.push({ code: 'custom', path: ['id'], message: 'Give the id or the email of the subscriber', input: who });
    const which = { target: targetOf(who), ifMatch: operation.if_match };
    return operation.op === 'update' ? { op: 'update', ...which, data: operation.data } : { op: 'delete', ...which };
  });

const batchSchema = z.strictObject({
  waitlist: text(100).describe("The waitlist's key."),
  operations: operationsOf(operationSchema),
});
type Batch = z.output<typeof batchSchema>;

@Controller('v1/batches/subscribers')
export class SubscriberBatchesController {
  constructor(
    private readonly waitlists: WaitlistsService,
    private readonly subscribers: SubscribersService,
    private readonly writer: SubscriberWriter,
  ) {}

  @Post()
  @Endpoint({
    id: 'subscribers.batch',
    summary: 'Sign up, update and delete up to 1,000 subscribers',
    description:
      'It counts as one request. An operation that fails does so alone. Positions are as they stand after the whole batch, or after each part of a heavy one. In the example, replace `WAITLIST_KEY` with the key of one of your waitlists.',
    access: 'subscribers:write',
    example: { waitlist: 'WAITLIST_KEY', operations: [{ op: 'sign_up', data: { email: 'ada@example.com' } }] },
    abridge: abridgeBatch,
    bodyLimit: BATCH_BODY_LIMIT,
    returns: batchReplyOf('SubscriberBatch', signedUpSchema),
    errors: ['NOT_FOUND'],
  })
  async run(@Context() context: RequestContext, @Body({ schema: batchSchema }) { waitlist: key, operations }: Batch) {
    const waitlist = await this.waitlists.get(context, key);
    const presenter = batchPresenter(operations, (outcome: SubscriberOutcome) => this.subscribers.present(outcome));
    return this.writer.inParts(context, { owner: waitlist.id, operations: withoutErrors(operations) }, presenter);
  }
}
