import { Body, Controller, Post } from '@nestjs/common';
import type { Caller } from '@ropeline/auth';
import { withoutErrors } from '@ropeline/errors';
import { text } from '@ropeline/fields';
import { BATCH_BODY_LIMIT, batchReply, batchReplyOf, CurrentCaller, Endpoint, operationsOf } from '@ropeline/platform';
import { z } from 'zod';
import { signedUpSchema, signUpSchema, subscriberPatchSchema } from '../subscribers/subscriber.schemas';
import { SubscribersService } from '../subscribers/subscribers.service';
import { WaitlistsService } from '../waitlists/waitlists.service';
import { newcomerOf, type RosterOperation, targetOf } from '../writing/roster';
import { RosterWriter } from '../writing/roster-writer';

const target = { id: text(320).optional().describe("The subscriber's id or email."), email: text(320).optional() };

const operationSchema = z
  .discriminatedUnion('op', [
    z.strictObject({ op: z.literal('sign_up'), data: signUpSchema }),
    z.strictObject({ op: z.literal('update'), ...target, data: subscriberPatchSchema }),
    z.strictObject({ op: z.literal('delete'), ...target }),
  ])
  .transform((operation, { issues }): RosterOperation => {
    if (operation.op === 'sign_up') return { op: 'sign_up', data: newcomerOf(operation.data) };
    const who = operation.id ?? operation.email ?? '';
    if (!who)
      issues.push({ code: 'custom', path: ['id'], message: 'Give the id or the email of the subscriber', input: who });
    return operation.op === 'update'
      ? { op: 'update', target: targetOf(who), data: operation.data }
      : { op: 'delete', target: targetOf(who) };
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
    private readonly writer: RosterWriter,
  ) {}

  @Post()
  @Endpoint({
    id: 'subscribers.batch',
    summary: 'Sign up, update and delete up to 1,000 subscribers',
    description:
      'It counts as one request. An operation that fails does so alone. Positions are as they stand after the whole batch.',
    access: 'subscribers:write',
    bodyLimit: BATCH_BODY_LIMIT,
    returns: batchReplyOf('SubscriberBatch', signedUpSchema),
    errors: ['NOT_FOUND'],
  })
  async run(@CurrentCaller() caller: Caller, @Body({ schema: batchSchema }) { waitlist: key, operations }: Batch) {
    const waitlist = await this.waitlists.get(caller, key);
    return this.writer.many({ owner: waitlist.id, operations: withoutErrors(operations) }, caller.riders, (outcomes) =>
      batchReply(operations, outcomes, (outcome) => this.subscribers.present(outcome)),
    );
  }
}
